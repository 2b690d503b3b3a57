import { html, nothing, type TemplateResult } from 'lit';
import { moneyWords, signedMoneyWords } from '../../shared/catalogue/amounts';
import { totalName } from '../../shared/catalogue/cards';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { isNatural } from '../../shared/game/cards';
import type { Currency } from '../../shared/game/money';
import type { Snapshot } from '../../shared/game/snapshot';
import { activeIndex, ownHands, type HandView } from '../../shared/game/view';
import { smallPrint } from '../terms/rules';
import { cardFan } from '../widgets/cards';
import { handKey } from './card-motion';
import { inTheClear, type Clearance } from './clearance';

const WIDEST_FAN = 290;
const TOTAL_WIDTH = 82;
const SHOE_WIDTH = 124;
const SMALL_PRINT_WIDTH = 156;
const SCENE_WIDTH = 156;
const DAY_CARD_WIDTH = 182;
const STANDINGS_WIDTH = 176;
/** In large print the table's rules stand where the shoe was. */
const PLACARD_WIDTH = 204;
const SPLIT_STEP = 26;
const GAP = 14;
/** From this stake up, the labels of three or four hands need the small type. */
const LONG_STAKE = 100_000_00;
const NARROW_HAND = 110;
/** Narrower than this, a hand has room for its total and its winnings alone. */
const PACKED_HAND = 90;
/** From this width up, there is room to say that a push was a blackjack. */
const TIED_BLACKJACK_HAND = 180;

export function dealersHand(game: Snapshot, { width, dealer }: Clearance): TemplateResult {
  // The total sits to the left of the cards, unless a window is in its way.
  const totalWidth = TOTAL_WIDTH * (game.settings.largePrint ? 2 : 1);
  const flips = dealer.left > 0 && dealer.right === 0;
  const { largePrint } = game.settings;
  const { kind } = game.challenge ?? {};
  const corner = kind === 'daily' ? DAY_CARD_WIDTH : game.table.venue ? SCENE_WIDTH : 0;
  const left = Math.max(dealer.left, largePrint ? 0 : corner);
  const shoe = largePrint
    ? PLACARD_WIDTH
    : kind === 'tournament'
      ? STANDINGS_WIDTH
      : game.view.seats.length > 1 && smallPrint(game.view.rules).some(Boolean)
        ? SMALL_PRINT_WIDTH
        : SHOE_WIDTH;
  const insets = flips
    ? { left, right: shoe + totalWidth }
    : { left: left + totalWidth, right: Math.max(dealer.right, shoe) };
  const room = Math.min(WIDEST_FAN, width - insets.left - insets.right);
  return inTheClear(insets, dealersCards(game, room, flips));
}

function dealersCards(
  { view, settings: { largePrint } }: Snapshot,
  room: number,
  flips: boolean,
): TemplateResult {
  const { cards, total, holeDown } = view.dealer;
  if (cards.length === 0) return html`<div class="dealer" data-keep-clear="3"></div>`;
  const { points, soft } = total;
  const end =
    points > 21
      ? 'bust'
      : soft && points === 11
        ? 'ace'
        : points === 21 && isNatural(cards)
          ? 'blackjack'
          : 'total';
  return html`<div
    class="dealer ${flips ? 'flipped' : ''}"
    data-keep-clear="10"
    role="group"
    aria-label=${t('table-dealers-hand')}
    data-hand="dealer"
    data-balloon=${t('table-dealers-hand.help')}
  >
    <span class="badge total" data-keep-clear="10" ?hidden=${total.points === 0}
      ><span>${t('table-dealer')}</span> <span>${t('table-dealers-total', { end, points })}</span></span
    >
    ${cardFan(holeDown ? [...cards, null] : cards, { room, largePrint })}
  </div>`;
}

export function resultText(
  { result }: HandView,
  currency: Currency,
  packed: boolean,
  namesBlackjack: boolean,
): Words {
  if (!result) return '';
  const { outcome, net } = result;
  const [amount, signed] = [moneyWords(Math.abs(net), currency), signedMoneyWords(net, currency)];
  return packed && net !== 0
    ? signed
    : t('table-result', { outcome, amount, signed, namesBlackjack, isNothing: net === 0 });
}

export const resultBadge = ({ result }: HandView, text: Words): TemplateResult | typeof nothing =>
  result
    ? html`<span class="result ${result.net > 0 ? 'good' : result.net < 0 ? 'bad' : ''}">${text}</span>`
    : nothing;

/** At a table of one seat. */
export function playersHands(
  { view, currency, settings: { largePrint } }: Snapshot,
  clearance: Clearance,
): TemplateResult {
  const width = clearance.width - 2 - clearance.hands.left - clearance.hands.right;
  const { phase } = view;
  const hands = ownHands(view);
  const places = view.seats.flatMap(({ own, hands }, seat) =>
    own ? hands.map((_, hand) => handKey({ seat, hand })) : [],
  );

  const split = hands.length > 1;
  const room = Math.min(WIDEST_FAN, Math.floor(width / hands.length) - GAP);
  const crowded = hands.length > 2 && (room < NARROW_HAND || hands.some(({ stake }) => stake >= LONG_STAKE));
  const packed = room < (largePrint ? NARROW_HAND : PACKED_HAND);
  const row = html`<div
    class="hands ${split ? 'split' : ''} ${crowded ? 'crowded' : ''} ${packed ? 'packed' : ''} ${room < PACKED_HAND ? 'tight' : ''}"
    .style=${split ? `width:${largePrint ? width : Math.min(width, hands.length * (WIDEST_FAN + GAP))}px` : ''}
    data-keep-clear=${hands.length > 0 ? 10 : 3}
  >
    ${hands.map((hand, index) => {
      const inPlay = split && phase === 'playing' && index === activeIndex(view);

      const finished = hand.result !== null || hand.blackjack;
      const which = { hand: split ? hand.number : 0, isInPlay: inPlay };
      return html`<div
        class="hand ${inPlay ? 'in-play' : ''}"
        role="group"
        aria-label=${t('table-hand', which)}
        data-hand=${places[index] ?? ''}
        data-balloon=${t('table-hand-help', which)}
      >
        ${cardFan(hand.cards, { room, widestStep: split ? SPLIT_STEP : undefined, largePrint })}
        <div class="hand-label">
          <span class="badge total" ?hidden=${hand.total.points === 0}
            >${finished || (largePrint && packed && !inPlay) ? hand.total.points : totalName(hand.total)}</span
          >
          <span class="stake">${moneyWords(hand.stake, currency)}</span>
          ${resultBadge(hand, resultText(hand, currency, packed, hand.blackjack && width / hands.length >= TIED_BLACKJACK_HAND * (largePrint ? 2 : 1)))}
        </div>
      </div>`;
    })}
  </div>`;
  return inTheClear(clearance.hands, row);
}
