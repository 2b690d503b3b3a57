import { html, nothing, type TemplateResult } from 'lit';
import { hasEnded } from '../../shared/career/challenges';
import { casinoAt, type Casino } from '../../shared/career/tour';
import { VENUES } from '../../shared/career/venues';
import { moneyWords, signedMoneyWords } from '../../shared/catalogue/amounts';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { CHIPS } from '../../shared/game/money';
import type { Snapshot } from '../../shared/game/snapshot';
import { ownPlayer } from '../../shared/game/view';
import type { Guidance } from '../session/feature';
import { labelledValue } from '../system7/controls';
import { withKeyCaps } from '../system7/key-caps';
import { icon } from '../system7/icons';
import type { Screen } from '../system7/screen';
import { scene } from '../widgets/pictures';
import { commandButton } from './buttons';
import { chipStacks } from './chips';
import { inTheClear, type Clearance } from './clearance';
import { dayCard, verdictCard } from './daily-cards';
import { endingCard, type Prize } from './ending';
import { feltWords } from './felt-words';
import { dealersHand, playersHands } from './hands';
import { coachPlacard, rulesPlacard, scorePlacard } from './placard';
import { rail } from './rail';
import { remarkBalloon, type Remark } from './remarks';
import { seatsAlongRail } from './seats';
import { shoe } from './shoe';
import { standingsBoard } from './standings';
import './lettering';
import './felt.css';

const NARROW_OFFER = 350;
const [NARROW_LETTERING, WIDE_LETTERING] = [316, 440];

/** A question that sits between the dealer's cards and the player's, and covers neither. */
const offer = (name: string, text: Words, ...buttons: TemplateResult[]): TemplateResult =>
  html`<div class="offer" role="group" aria-label=${name}>
    ${icon('note')}<span>${text}</span>${buttons}
  </div>`;

function currentOffer(game: Snapshot): TemplateResult | null {
  const { view, table, currency } = game;
  if (view.phase === 'insurance') {
    const [cost, name] = [
      moneyWords(view.insurance?.cost ?? 0, currency),
      table.purse.people?.[ownPlayer(view)],
    ];
    const question = name
      ? t('tournament-insurance', { name, cost })
      : t('table-insurance.question', { cost });
    return offer(
      t('table-insurance'),
      question,
      commandButton(game, 'decline', t('common-no')),
      commandButton(game, 'insure', t('common-yes')),
    );
  }
  if (!view.broke || game.challenge) return null;
  return offer(
    t('table-out-of-chips'),
    t('table-out-of-chips.question', {
      hasSome: view.bankroll >= CHIPS[0],
      amount: moneyWords(table.purse.topUp, currency),
    }),
    commandButton(game, 'getChips'),
  );
}

function insuranceNote({ view: { phase, insurance }, currency }: Snapshot): TemplateResult | null {
  if (!insurance || phase === 'insurance') return null;
  const amount =
    insurance.net === null ? moneyWords(insurance.cost, currency) : signedMoneyWords(insurance.net, currency);
  return html`<span class="caption insured">${t('table-insured', { amount })}</span>`;
}

export interface FeltSetting {
  still: Snapshot;
  clearance: Clearance;
  screen: Screen;
  guidance: Guidance | null;
  remark: Remark | null;
  prizes: readonly Prize[];
}

/** Large print has room for a lesson's button alone. The status line has its words. */
function lesson(game: Snapshot, { text, button, kind }: Guidance): TemplateResult {
  const aside = kind === 'offer';
  const way = commandButton(game, button.command, button.label);
  if (game.settings.largePrint && !aside) return html`<div class="lesson-button">${way}</div>`;
  return html`<div class=${aside ? 'aside' : 'offer lesson'}><span>${withKeyCaps(text)}</span>${way}</div>`;
}

/** Once a round is over it shows what Deal would stake. The figure named Bet stays what is at stake now. */
function betLine({ view, currency }: Snapshot, hasChips: boolean): TemplateResult {
  const bet = labelledValue(t('table-bet'), moneyWords(view.bet, currency));
  return html`<div class="bet-line" data-balloon=${t('table-bet-line-help')}>
    <div>
      ${hasChips ? html`<span class="spot"></span>${chipStacks(view.bet)}` : nothing}
      <span class=${view.sameAgain === null ? '' : 'unseen'}>${bet}</span>
      ${view.sameAgain === null ? nothing : html`<span class="same-again">${t('table-same-again', { amount: moneyWords(view.sameAgain, currency) })}</span>`}
    </div>
  </div>`;
}

/** The dealer is on the player's side, as one who works for tips. */
function alcove({ view }: Snapshot, casino: Casino, remark: Remark | null): TemplateResult {
  const mood = !view.net ? 'calm' : view.net > 0 ? 'glad' : 'glum';
  return html`<div
    class="alcove ${view.phase}"
    data-keep-clear="2"
    data-balloon=${t(`people-${casino.venue}`)}
  >
    ${scene(casino, mood)}${remark?.who === casino.venue ? remarkBalloon(remark) : nothing}
  </div>`;
}

export function felt(
  game: Snapshot,
  { still, clearance, screen, guidance, remark, prizes }: FeltSetting,
): TemplateResult {
  const { view, table, settings } = game;
  const { dealer, hands } = clearance;
  const between = { left: Math.max(dealer.left, hands.left), right: Math.max(dealer.right, hands.right) };
  const inCorner = guidance?.kind === 'offer' || settings.largePrint;
  const { challenge } = still;
  const question = currentOffer(game) ?? (guidance && !inCorner ? lesson(game, guidance) : null);
  const room = clearance.width - between.left - between.right;
  const [casino, hasSeats] = [casinoAt(table), view.seats.length > 1];
  const back = VENUES.findIndex((venue) => venue === (casino?.venue ?? settings.cardBack));
  return html`<div
    class="felt ${table.hue === undefined ? '' : 'dyed'} ${hasSeats ? 'seated' : ''} ${dealer.left > 0 ? 'under-palette' : ''} ${casino?.venue ?? ''} ${back < 0 ? '' : 'own-backs'} ${challenge ? `in-${challenge.kind}` : ''}"
    .style=${`--hue:${table.hue ?? 0};--back:${back}`}
    data-felt
    data-balloon=${t('table-felt-help')}
  >
    ${hasSeats ? rail(clearance.width - 2) : nothing} ${casino ? alcove(game, casino, remark) : nothing}
    ${shoe(game, rulesPlacard(game))} ${dealersHand(game, clearance)}
    ${challenge?.kind === 'daily' ? dayCard(still, challenge) : nothing}
    ${challenge?.kind === 'tournament' ? standingsBoard(still, challenge) : nothing}
    ${guidance && inCorner ? lesson(game, guidance) : nothing}
    <div class="middle ${room < NARROW_OFFER ? 'narrow' : ''}">
      <vb-lettering
        .lines=${feltWords(view.rules).join('\n')}
        .across=${hasSeats ? NARROW_LETTERING : WIDE_LETTERING}
        .twoColours=${screen.twoColours.value}
        .largePrint=${settings.largePrint}
        .scale=${screen.scale.value}
      ></vb-lettering>
      ${question ? inTheClear(between, question) : nothing} ${verdictCard(game, still) ?? nothing}
    </div>
    <div class="bet-row" .style=${`--left:${hands.left}px;--right:${hands.right}px`}>
      ${scorePlacard(game, still)} ${betLine(game, !hasSeats)}
      ${coachPlacard(game, still) ?? insuranceNote(game)}
    </div>
    ${hasSeats ? seatsAlongRail(game, clearance, remark) : playersHands(game, clearance)}
    ${hasEnded(still.challenge) && hasEnded(game.challenge) ? endingCard(still, prizes) : nothing}
  </div>`;
}
