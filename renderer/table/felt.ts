import { html, nothing, type TemplateResult } from 'lit';
import { formatMoney, signedMoney } from '../../shared/money';
import type { Snapshot } from '../../shared/snapshot';
import { labelledValue, withKeyCaps } from '../mac/controls';
import { icon } from '../mac/icons';
import type { Screen } from '../mac/screen';
import type { Guidance } from '../session/store';
import { commandButton } from './buttons';
import { chipStacks } from './chips';
import { inTheClear, type Clearance } from './clearance';
import { feltWords } from './felt-words';
import { dealersHand, playersHands } from './hands';
import { shoe } from './shoe';
import './felt.css';

const NARROW_OFFER = 350;

/** A question that sits between the dealer's cards and the player's, and covers neither. */
const offer = (name: string, text: string, ...buttons: TemplateResult[]): TemplateResult =>
  html`<div class="offer" role="group" aria-label=${name}>
    ${icon('note')}<span>${text}</span>${buttons}
  </div>`;

function currentOffer(game: Snapshot): TemplateResult | null {
  const { view, table, currency } = game;
  if (view.phase === 'insurance') {
    const question = `Insurance for ${formatMoney(view.insurance?.cost ?? 0, currency)}?`;
    return offer(
      'Insurance',
      question,
      commandButton(game, 'decline', 'No'),
      commandButton(game, 'insure', 'Yes'),
    );
  }
  if (!view.broke) return null;
  return offer(
    'Out of chips',
    `Out of chips? Have ${formatMoney(table.purse.topUp, currency)} on the house.`,
    commandButton(game, 'getChips', 'Get Chips'),
  );
}

function insuranceNote({ view: { phase, insurance }, currency }: Snapshot): TemplateResult | typeof nothing {
  if (!insurance || phase === 'insurance') return nothing;
  const amount =
    insurance.net === null ? formatMoney(insurance.cost, currency) : signedMoney(insurance.net, currency);
  return html`<span class="caption insured">Insurance ${amount}</span>`;
}

export interface Surroundings {
  clearance: Clearance;
  screen: Screen;
  guidance: Guidance | null;
}

/** Large print has room for a lesson's button alone. The status line has its words. */
function lesson(game: Snapshot, { text, button, aside }: Guidance): TemplateResult {
  const way = commandButton(game, button.command, button.label);
  if (game.settings.largePrint && !aside) return html`<div class="lesson-button">${way}</div>`;
  return html`<div class=${aside ? 'aside' : 'offer lesson'}><span>${withKeyCaps(text)}</span>${way}</div>`;
}

export function felt(game: Snapshot, { clearance, screen, guidance }: Surroundings): TemplateResult {
  const { view, currency } = game;
  const { dealer, hands } = clearance;
  const between = { left: Math.max(dealer.left, hands.left), right: Math.max(dealer.right, hands.right) };
  const inCorner = guidance?.aside || game.settings.largePrint;
  const question = currentOffer(game) ?? (guidance && !inCorner ? lesson(game, guidance) : null);
  return html`<div class="felt" data-felt data-balloon="The felt. The table's rules are printed on it.">
    ${shoe(view)} ${dealersHand(game, clearance)} ${guidance && inCorner ? lesson(game, guidance) : nothing}
    <div class="middle ${clearance.width - between.left - between.right < NARROW_OFFER ? 'narrow' : ''}">
      <vb-lettering
        .lines=${feltWords(view.rules).join('\n')}
        .twoColours=${screen.twoColours.value}
        .scale=${screen.scale.value}
      ></vb-lettering>
      ${question ? inTheClear(between, question) : nothing}
    </div>
    <div class="bet-row">
      <div
        class="bet-line"
        data-balloon="The bet line. It shows all that you have at stake. Drag chips onto it, or off it."
      >
        <div>
          <span class="spot"></span
          >${chipStacks(view.bet)}${labelledValue('Bet', formatMoney(view.bet, currency))}
        </div>
      </div>
      ${insuranceNote(game)}
    </div>
    ${playersHands(game, clearance)}
  </div>`;
}
