import { html, nothing, type TemplateResult } from 'lit';
import { formatMoney, signedMoney } from '../../shared/money';
import type { Snapshot } from '../../shared/snapshot';
import { labelledValue } from '../mac/controls';
import { icon } from '../mac/icons';
import { commandButton } from './buttons';
import { chipStacks } from './chips';
import { feltWords } from './felt-words';
import { dealersHand, playersHands } from './hands';
import { shoe } from './shoe';
import './felt.css';

/** A question that sits between the dealer's cards and the player's, and covers neither. */
const offer = (name: string, text: string, ...buttons: TemplateResult[]): TemplateResult =>
  html`<div class="offer" role="group" aria-label=${name}>
    ${icon('note')}<span>${text}</span>${buttons}
  </div>`;

function currentOffer(game: Snapshot): TemplateResult | typeof nothing {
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
  if (!view.broke) return nothing;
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

export function felt(snapshot: Snapshot, width: number, twoColours: boolean): TemplateResult {
  const { view, currency } = snapshot;
  return html`<div class="felt" data-felt>
    ${shoe(view)} ${dealersHand(snapshot)}
    <div class="middle">
      <vb-lettering .lines=${feltWords(view.rules).join('\n')} .twoColours=${twoColours}></vb-lettering
      >${currentOffer(snapshot)}
    </div>
    <div class="bet-row">
      <div class="bet-line" data-balloon="The bet line. It shows all that you have at stake.">
        <div>
          <span class="spot"></span
          >${chipStacks(view.bet)}${labelledValue('Bet', formatMoney(view.bet, currency))}
        </div>
      </div>
      ${insuranceNote(snapshot)}
    </div>
    ${playersHands(snapshot, width)}
  </div>`;
}
