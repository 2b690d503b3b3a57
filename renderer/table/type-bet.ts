import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { problemText } from '../../shared/catalogue/problem-text';
import { refusalText } from '../../shared/catalogue/refusal-text';
import { labelled, t } from '../../shared/catalogue/t';
import { parseBet, type Cents } from '../../shared/game/money';
import type { Refusal } from '../../shared/game/play';
import { ownBets } from '../../shared/game/view';
import { fieldText, textField } from '../system7/controls';
import { FormDialog } from '../widgets/form-dialog';
import { stepAmount } from '../widgets/steps';

@customElement('vb-type-bet')
export class TypeBetDialog extends FormDialog {
  protected readonly size = { width: 320 };
  protected readonly action = {
    id: 'table-place-bet' as const,
    press: (): void => this.placeBet(),
  };

  get heading(): string {
    return t('command-typeBet');
  }

  protected override subject(): number {
    return this.session.store.sitting.value;
  }

  /** A typed bet replaces the one on the line, so that one counts as money in hand. */
  private get available(): Cents {
    const { view } = this.session.game;
    const { bankroll, bet, seating, spot } = view;
    return spot === null
      ? Math.floor((bankroll + bet) / seating.spots)
      : bankroll + (ownBets(view)[spot] ?? 0);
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
    const { phase, lastBet, seating, spot } = view;
    const step = stepAmount(
      ((phase === 'betting' && ownBets(view)[spot ?? 0]) || lastBet || table.purse.least) / 100,
      Math.floor(Math.min(this.available, table.purse.most) / 100),
      this.session.store.locale,
    );
    return html`<p class="note" data-describes>
        ${t('table-available', { amount: this.session.money(this.available - (this.available % 100)), spots: spot === null ? seating.spots : 1 })}
      </p>
      ${textField({ ...labelled('table-bet-field'), name: 'amount', autofocus: true, step })}`;
  }
}
