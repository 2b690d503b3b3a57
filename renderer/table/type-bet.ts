import { html, type TemplateResult } from 'lit';
import { parseBet, type Cents } from '../../shared/money';
import type { Refusal } from '../../shared/play';
import { problemText } from '../../shared/problem-text';
import { refusalText } from '../../shared/refusals';
import { fieldText, textField } from '../mac/controls';
import { FormDialog } from '../parts/form-dialog';
import { stepAmount } from '../parts/steps';

export class TypeBetDialog extends FormDialog {
  readonly heading = 'Type a Bet';
  protected readonly size = { width: 320 };
  protected readonly action = {
    label: 'Place Bet',
    help: 'Puts this amount on the bet line, in place of what is there.',
    press: (): void => this.placeBet(),
  };

  protected override subject(): number {
    return this.session.store.sitting.value;
  }

  /** A typed bet replaces the one on the line, so that one counts as money in hand. */
  private get available(): Cents {
    const { bankroll, bet, seating } = this.session.game.view;
    return Math.floor((bankroll + bet) / seating.spots);
  }

  // Judged here as well as in main, so that the dialog has closed before the next key arrives.
  private placeBet(): void {
    const bet = parseBet(fieldText(this, 'amount'), this.session.store.locale);
    if (!bet.ok) return this.reject(problemText(bet.problem), 'amount');
    const [need, have] = [bet.value, this.available];
    const { table, currency } = this.session.game;
    const { least, most } = table.purse;
    const refusal: Refusal | false =
      (need > have && { code: 'funds', purpose: 'bet', need, have }) ||
      (need > most && { code: 'overLimit', limit: most }) ||
      (need < least && { code: 'underMinimum', limit: least });
    if (refusal) return this.reject(refusalText(refusal, currency), 'amount');
    this.close();
    this.session.inTurn(() => this.session.commands.play({ type: 'setBet', amount: bet.value }));
  }

  protected fields(): TemplateResult {
    const { view, table } = this.session.game;
    const { bet, lastBet, seating } = view;
    const step = stepAmount(
      (bet / seating.spots || lastBet || table.purse.least) / 100,
      Math.floor(Math.min(this.available, table.purse.most) / 100),
      this.session.store.locale,
    );
    return html`<p class="note" data-describes>
        You have ${this.session.money(this.available)} to bet with${seating.spots > 1 ? ' on each hand' : ''}.
      </p>
      ${textField({ label: 'Amount', name: 'amount', help: 'Type a whole amount here.', autofocus: true, step })}`;
  }
}
