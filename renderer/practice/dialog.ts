import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { isChallenge } from '../../shared/career/challenges';
import { tableName } from '../../shared/catalogue/names';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t, type PlainId } from '../../shared/catalogue/t';
import { parseMoney } from '../../shared/game/money';
import { VEGAS } from '../../shared/game/tables';
import { MAX_TYPED_LENGTH } from '../../shared/ipc/game';
import { fieldText, popUp, textField } from '../system7/controls';
import { FormDialog } from '../widgets/form-dialog';
import { stepAmount } from '../widgets/steps';

const EXAMPLES: [cards: string, name: PlainId][] = [
  ['', 'common-none'],
  ['8 6 8 10', 'practice-eights'],
  ['A 6 A 10', 'practice-aces'],
  ['6 6 5 10', 'practice-eleven'],
  ['A 9 7 10', 'practice-soft-18'],
  ['10 10 6 9', 'practice-sixteen'],
  ['10 A 9 K', 'practice-nineteen'],
  ['A 9 K 7', 'practice-blackjack'],
];

@customElement('vb-practice')
export default class PracticeDialog extends FormDialog {
  protected readonly size = { width: 400 };
  protected readonly action = {
    id: 'practice-start' as const,
    press: (): void => this.session.turns.submit(() => this.start()),
  };
  @state() private cards = '';
  @state() private table = isChallenge(this.session.game.table.id) ? VEGAS.id : this.session.game.table.id;

  get heading(): string {
    return t('command-practice');
  }

  override get hasEdits(): boolean {
    return ['cards', 'bankroll'].some((name) => fieldText(this, name).trim() !== '');
  }

  private async start(): Promise<void> {
    if (!this.isConnected) return;
    const [bankroll, cards] = [fieldText(this, 'bankroll').trim(), fieldText(this, 'cards')];
    if (Math.max(bankroll.length, cards.length) > MAX_TYPED_LENGTH)
      return this.reject(
        t('practice-too-long', { most: String(MAX_TYPED_LENGTH) }),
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
    return html`<p class="note" data-describes>${t('practice-note')}</p>
      <div class="fields">
        ${textField({
          ...labelled('practice-cards'),
          name: 'cards',
          autofocus: true,
          value: this.cards,
          input: (cards) => (this.cards = cards),
        })}
        ${popUp({
          ...labelled('practice-example'),
          options: EXAMPLES.map(([cards, name]) => [cards, t(name)]),
          value: EXAMPLES.some(([cards]) => cards === this.cards) ? this.cards : '',
          change: (cards) => (this.cards = cards),
        })}
        ${textField({
          ...labelled('practice-bankroll'),
          name: 'bankroll',
          step: stepAmount(100, 1_000_000, this.session.store.locale),
        })}
        ${popUp({
          ...labelled('practice-table'),
          options: this.session.game.tables.map((table) => [table.id, tableName(table)]),
          value: this.table,
          change: (id) => (this.table = id),
        })}
      </div>`;
  }
}
