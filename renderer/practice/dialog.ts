import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { isChallenge } from '../../shared/challenges';
import { MAX_TYPED_LENGTH } from '../../shared/ipc/game';
import { parseMoney } from '../../shared/money';
import { problemText } from '../../shared/problem-text';
import { VEGAS } from '../../shared/tables';
import { fieldText, popUp, textField } from '../mac/controls';
import { FormDialog } from '../parts/form-dialog';
import { stepAmount } from '../parts/steps';

const EXAMPLES: [cards: string, name: string][] = [
  ['', 'None'],
  ['8 6 8 10', 'Eights against a 6'],
  ['A 6 A 10', 'Aces against a 6'],
  ['6 6 5 10', '11 against a 6'],
  ['A 9 7 10', 'Soft 18 against a 9'],
  ['10 10 6 9', '16 against a 10'],
  ['10 A 9 K', '19 against an ace'],
  ['A 9 K 7', 'A blackjack'],
];

export class PracticeDialog extends FormDialog {
  readonly heading = 'Practice a Hand';
  protected readonly size = { width: 400 };
  protected readonly action = {
    label: 'Practice',
    help: 'Starts a game with these cards on top of the shoe.',
    press: (): void => this.session.turns.submit(() => this.start()),
  };
  @state() private cards = '';
  @state() private table = isChallenge(this.session.game.table.id) ? VEGAS.id : this.session.game.table.id;

  override get hasEdits(): boolean {
    return ['cards', 'bankroll'].some((name) => fieldText(this, name).trim() !== '');
  }

  private async start(): Promise<void> {
    if (!this.isConnected) return;
    const [bankroll, cards] = [fieldText(this, 'bankroll').trim(), fieldText(this, 'cards')];
    if (Math.max(bankroll.length, cards.length) > MAX_TYPED_LENGTH)
      return this.reject(
        `A field can hold ${MAX_TYPED_LENGTH} characters at most.`,
        bankroll.length > cards.length ? 'bankroll' : 'cards',
      );
    const money = bankroll === '' ? null : parseMoney(bankroll, this.session.store.locale);
    if (money && !money.ok)
      return this.reject(problemText({ code: 'badBankroll', why: money.problem }), 'bankroll');
    const started = await this.session.ask.startPractice({
      table: this.table,
      bankroll: money ? String(money.value / 100) : '',
      cards,
    });
    if (!started.ok) return this.reject(problemText(started.problem), 'cards');
    this.close();
    this.mac.windows.focusMain();
    this.session.show(started.value);
  }

  protected fields(): TemplateResult {
    return html`<p class="note" data-describes>
        Name the cards in the order they are dealt: yours, the dealer's up card, yours, the hole card, then
        any more. Or choose an example. Your saved game is left alone.
      </p>
      <div class="fields">
        ${textField({
          label: 'Cards',
          name: 'cards',
          help: 'A, 2 to 10, J, Q or K, apart by spaces or commas. Add s, h, d or c to choose a suit.',
          autofocus: true,
          value: this.cards,
          input: (cards) => (this.cards = cards),
        })}
        ${popUp({
          label: 'Example',
          help: 'Fills in the cards for you.',
          options: EXAMPLES,
          value: EXAMPLES.some(([cards]) => cards === this.cards) ? this.cards : '',
          change: (cards) => (this.cards = cards),
        })}
        ${textField({
          label: 'Bankroll',
          name: 'bankroll',
          help: "Leave this empty for the table's usual starting money.",
          step: stepAmount(100, 1_000_000, this.session.store.locale),
        })}
        ${popUp({
          label: 'Table',
          help: 'The table whose rules you want to practise.',
          options: this.session.game.tables.map(({ id, name }) => [id, name]),
          value: this.table,
          change: (id) => (this.table = id),
        })}
      </div>`;
  }
}
