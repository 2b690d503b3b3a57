import { html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../../shared/snapshot';
import type { TableView } from '../../shared/view';
import { money, moneyWithSign } from '../app/state';
import { labelledValue } from '../mac/controls';
import { icon } from '../mac/icons';
import { commandButton } from './buttons';
import { chipStacks } from './chips';
import './felt.css';
import { dealersHand, playersHands } from './hands';
import './lettering';
import { shoe } from './shoe';

/** A question that sits between the dealer's cards and the player's, and covers neither. */
const offer = (name: string, text: string, ...buttons: TemplateResult[]): TemplateResult =>
  html`<div class="offer" role="group" aria-label=${name}>
    ${icon('note')}<span>${text}</span>${buttons}
  </div>`;

function currentOffer({ view, table }: Snapshot): TemplateResult | typeof nothing {
  if (view.phase === 'insurance') {
    const question = `Insurance for ${money(view.insurance?.cost ?? 0)}?`;
    return offer('Insurance', question, commandButton('decline', 'No'), commandButton('insure', 'Yes'));
  }
  if (!view.broke) return nothing;
  return offer(
    'Out of chips',
    `Out of chips? Have ${money(table.purse.topUp)} on the house.`,
    commandButton('getChips', 'Get Chips'),
  );
}

function insuranceNote({ phase, insurance }: TableView): TemplateResult | typeof nothing {
  if (!insurance || phase === 'insurance') return nothing;
  const amount = insurance.net === null ? money(insurance.cost) : moneyWithSign(insurance.net);
  return html`<span class="caption insured">Insurance ${amount}</span>`;
}

export function felt(snapshot: Snapshot, width: number): TemplateResult {
  const { view } = snapshot;
  return html`<div class="felt" data-felt>
    ${shoe(view)} ${dealersHand(view)}
    <div class="middle"><vb-lettering></vb-lettering>${currentOffer(snapshot)}</div>
    <div class="bet-row">
      <div class="bet-line" data-balloon="The bet line. It shows all that you have at stake.">
        <div><span class="spot"></span>${chipStacks(view.bet)}${labelledValue('Bet', money(view.bet))}</div>
      </div>
      ${insuranceNote(view)}
    </div>
    ${playersHands(view, width)}
  </div>`;
}
