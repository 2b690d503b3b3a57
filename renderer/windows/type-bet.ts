import { problemText } from '../../shared/problem-text';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { parseBet } from '../../shared/money';
import { refusalText } from '../../shared/refusals';
import { game, money } from '../app/state';
import { inTurn } from '../app/turns';
import { play } from '../app/updates';
import { fieldText, textField } from '../mac/controls';
import { FormDialog } from './form-dialog';

/** A typed bet replaces the one on the line, so that one counts as money in hand. */
const available = (): number => game().view.bankroll + game().view.bet;

@customElement('vb-type-bet')
export class TypeBetDialog extends FormDialog {
  readonly heading = 'Type a Bet';
  protected readonly size = { width: 320 };
  protected readonly action = {
    label: 'Place Bet',
    help: 'Puts this amount on the bet line, in place of what is there.',
    press: (): void => this.placeBet(),
  };

  // Judged here as well as in main, so that the dialog has closed before the next key arrives.
  private placeBet(): void {
    const bet = parseBet(fieldText(this, 'amount'));
    if (!bet.ok) return this.reject(problemText(bet.problem), 'amount');
    const [need, have] = [bet.value, available()];
    if (need > have)
      return this.reject(
        refusalText({ code: 'funds', purpose: 'bet', need, have }, game().currency),
        'amount',
      );
    this.close();
    inTurn(() => play({ type: 'setBet', amount: bet.value }));
  }

  protected fields(): TemplateResult {
    return html`<p class="note" data-describes>You have ${money(available())} to bet with.</p>
      ${textField({ label: 'Amount', name: 'amount', help: 'Type a whole amount here.', autofocus: true })}`;
  }
}
