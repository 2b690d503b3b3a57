import { html, nothing, type TemplateResult } from 'lit';
import { resultOf } from '../../shared/career/record';
import { moneyWords } from '../../shared/catalogue/amounts';
import { totalName } from '../../shared/catalogue/cards';
import { playerName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import type { Cents } from '../../shared/game/money';
import type { Place } from '../../shared/game/play';
import { regularAt } from '../../shared/game/regulars';
import type { Snapshot } from '../../shared/game/snapshot';
import {
  activeIndex,
  handInPlay,
  isOwn,
  ownHands,
  ownIndex,
  ownPlayer,
  type HandView,
} from '../../shared/game/view';
import { sum } from '../../shared/maths/sum';
import { lettersWide } from '../system7/letters';
import { rivalsWay } from '../terms/tournament';
import { placedCards } from '../widgets/cards';
import { CARD_SIZES, fanOf, smallFan, smallRow } from '../widgets/fan';
import { portrait, type Mood } from '../widgets/pictures';
import { handKey } from './card-motion';
import { chipStacks } from './chips';
import type { Clearance } from './clearance';
import { resultBadge, resultText } from './hands';
import { remarkBalloon, type Remark } from './remarks';
import { placeSeats, riseAt, type SeatPlace } from './seat-layout';
import './seats.css';

const SMALL_CARD = CARD_SIZES.small.width;
/** Under these widths, a hand of the player's gives up the word in its result, and then its chips. */
const ROOM_FOR = { resultInWords: 150, chips: 74, smallRow: 59, largeResult: 170 };
const LETTER_WIDTH = 8;
const LARGE_TOTAL = 48;

const moodOf = (hands: HandView[]): Mood => {
  const net = sum(hands.map(({ result }) => result?.net ?? 0));
  return net > 0 || hands.some(({ blackjack }) => blackjack) ? 'glad' : net < 0 ? 'glum' : 'calm';
};

/** Once a hand is decided, what is lost has gone and what is won lies beside the stake. */
const chipsOn = ({ stake, result }: HandView): Cents => stake + (result?.net ?? 0);

function othersHand(hand: HandView, at: Place, width: number, { settings }: Snapshot): TemplateResult {
  const net = hand.result?.net ?? 0;
  const isRoomy = width >= 84 && !settings.largePrint;
  const end = { points: hand.total.points, outcome: hand.result?.outcome ?? 'open', result: resultOf(net) };
  return html`<div class="other-hand" data-hand=${handKey(at)} .style=${`width:${width}px`}>
    ${hand.cards.length > 0 ? placedCards(hand.cards, smallFan(hand.cards.length, Math.max(width - 4, SMALL_CARD))) : nothing}
    <span class="badge total ${net > 0 ? 'good' : net < 0 ? 'bad' : ''}" ?hidden=${hand.total.points === 0}
      >${t(!isRoomy && hand.result ? 'table-others-hand.tight' : 'table-others-hand', end)}</span
    >
  </div>`;
}

function othersSeat(game: Snapshot, seat: number, { hands: widths }: SeatPlace): TemplateResult {
  const { view, table } = game;
  const { hands = [], player = 1 } = view.seats[seat] ?? {};
  const who = regularAt(table.purse, player);
  const isRoomy = sum(widths) >= 84;
  const tournament = game.challenge?.kind === 'tournament' ? game.challenge : null;
  const isFriend = player in (table.purse.people ?? {});
  // In a tournament, a bet is on show before the deal.
  const stake = view.phase === 'betting' ? (tournament?.seats[seat]?.bet ?? 0) : sum(hands.map(chipsOn));
  const about = isFriend ? t('tournament-friend-help') : tournament ? rivalsWay(who) : t(`people-${who}`);
  return html`<div class="seat-hands">
      ${hands.map((hand, index) => othersHand(hand, { seat, hand: index }, widths[index] ?? 0, game))}
    </div>
    <div class="sitter ${isRoomy ? '' : 'squeezed'}" data-balloon=${about}>
      ${isFriend ? nothing : portrait(who, moodOf(hands))}
      <div>
        ${chipStacks(stake, 1)}
        <span class="plate">${playerName(table.purse, player)}</span>
      </div>
    </div>`;
}

const plate = (
  number: number,
  stake: Cents,
  { currency, table, view }: Snapshot,
  width: number,
  chips = stake,
): TemplateResult =>
  html`<div class="hand-foot">
    ${width >= ROOM_FOR.chips ? chipStacks(chips, Math.floor((width - 46) / 28)) : nothing}
    <span class="plate">
      <span aria-hidden="true"
        >${number === 0 && table.purse.people?.[ownPlayer(view)] ? playerName(table.purse, ownPlayer(view)) : t('table-plate', { hand: number, isTight: width < 46 })}</span
      >
      ${stake > 0 ? html`<span class="stake">${moneyWords(stake, currency)}</span>` : nothing}
    </span>
  </div>`;

function ownHand(game: Snapshot, hand: HandView, at: Place, width: number): TemplateResult {
  const {
    view,
    currency,
    settings: { largePrint },
  } = game;
  const isOneOfSeveral = ownHands(view).length > 1;
  const isInPlay = isOneOfSeveral && view.phase === 'playing' && ownIndex(view, at) === activeIndex(view);
  const which = { hand: isOneOfSeveral ? hand.number : 0, isInPlay };
  const room = width - 6;
  // In large print a result goes under its total, in the place of the lower half of the cards.
  const isStacked = largePrint && hand.result !== null && width < ROOM_FOR.largeResult;
  const { length } = hand.cards;
  const largest = fanOf(length, room, 26, largePrint);
  const fan = isStacked
    ? smallRow(length, Math.max(room, SMALL_CARD))
    : largest.face === 'small' && room >= ROOM_FOR.smallRow
      ? smallFan(length, room)
      : largest;
  const isPacked = width < ROOM_FOR.resultInWords * (largePrint ? 2 : 1);
  const result = resultText(hand, currency, isPacked, hand.blackjack && !isPacked);
  const zoom =
    [2, 1.5].find(
      (times) => times * LETTER_WIDTH * lettersWide(result) <= width - (isStacked ? 0 : LARGE_TOTAL),
    ) ?? 1;
  return html`<div
    class="hand ${isInPlay ? 'in-play' : ''} ${width < 90 ? 'packed' : ''} ${isStacked ? 'stacked' : ''}"
    role="group"
    aria-label=${t('table-hand', which)}
    data-hand=${handKey(at)}
    data-balloon=${t('table-hand-help', which)}
    .style=${`width:${width}px;--result-zoom:${zoom}`}
  >
    ${placedCards(hand.cards, fan)}
    <div class="hand-label">
      <span class="badge total" ?hidden=${hand.total.points === 0}
        >${hand.result || hand.blackjack || width < (largePrint ? 120 : 60) ? hand.total.points : totalName(hand.total)}</span
      >
      ${resultBadge(hand, result)}
    </div>
    ${plate(which.hand, hand.stake, game, width, chipsOn(hand))}
  </div>`;
}

/** Before the deal, a seat of the player's is a circle that can be chosen, and that takes chips. */
function ownSeat(game: Snapshot, seat: number, { hands: widths }: SeatPlace): TemplateResult {
  const { seats, seating, spot } = game.view;
  const { hands = [], bet = 0 } = seats[seat] ?? {};
  if (hands.length > 0)
    return html`<div class="seat-hands">
      ${hands.map((hand, index) => ownHand(game, hand, { seat, hand: index }, widths[index] ?? 0))}
    </div>`;
  const index = seats.slice(0, seat).filter(({ own }) => own).length;
  return html`<div
      class="circle ${spot === index ? 'chosen' : ''}"
      data-spot=${index}
      data-balloon=${t('table-circle-help', { spots: seating.spots })}
    >
      ${chipStacks(bet, 3)}
    </div>
    ${plate(seating.spots > 1 ? index + 1 : 0, bet, game, ROOM_FOR.chips - 1)}`;
}

/** Everyone at a table of several seats, along its rail. */
export function seatsAlongRail(
  game: Snapshot,
  { width, hands: insets }: Clearance,
  remark: Remark | null,
): TemplateResult {
  const { view, table, settings } = game;
  const cards = handInPlay(view)?.cards.length ?? 0;
  const inPlay = CARD_SIZES.full.width + 6 + (settings.largePrint ? 38 : 20) * Math.max(cards - 1, 1);
  const places = placeSeats(view, width - 8 - insets.left - insets.right, inPlay);
  const firstOwn = view.seats.findIndex(({ own }) => own);
  const takesChips =
    view.active && isOwn(view, view.active)
      ? view.active.seat
      : firstOwn + (view.spot ?? view.seating.spots >> 1);
  return html`<div class="seats" data-keep-clear="10">
    ${places.map((place, seat) => {
      const { own = false, player = 0, hands = [] } = view.seats[seat] ?? {};
      const [left, across] = [place.left + 4 + insets.left, sum(place.hands)];
      const isTheirs = !own && remark?.who === regularAt(table.purse, player);
      return html`<div
        class="seat ${own ? 'own' : ''} ${hands.length > 1 ? 'parted' : ''} ${left < 70 ? 'at-the-left' : ''}"
        role=${own ? nothing : 'group'}
        aria-label=${own ? nothing : playerName(table.purse, player)}
        .style=${`left:${left}px;width:${across}px;--across:${across}px;--rise:${riseAt(left + across / 2, width)}px`}
      >
        ${isTheirs ? remarkBalloon(remark) : nothing}
        ${own ? ownSeat(game, seat, place) : othersSeat(game, seat, place)}
        ${seat === Math.min(takesChips, places.length - 1) ? html`<span class="spot"></span>` : nothing}
      </div>`;
    })}
  </div>`;
}
