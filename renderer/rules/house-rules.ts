import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { paragraph, withEllipsis } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import { MAX_BET } from '../../shared/game/money';
import { sameRules, whyImpossible, type Rules } from '../../shared/game/rules';
import { VEGAS, type Table } from '../../shared/game/tables';
import { MAX_TYPED_LENGTH, type HouseDraft } from '../../shared/ipc/game';
import type { Result } from '../../shared/result';
import { AnswerCache } from '../session/answer-cache';
import { buttonRow, popUp, textField } from '../system7/controls';
import { problemLine } from '../system7/icons';
import { edgeName } from '../terms/play';
import { Dialog } from '../widgets/form-dialog';
import { READY_MADE } from '../widgets/ready-made';
import { stepAmount } from '../widgets/steps';
import { readWholeAmount } from '../widgets/typed-amount';
import { ruleFields } from './rule-fields';
import { ruleNotes } from './rule-notes';
import './house-rules.css';

function unusedName(tables: readonly Table[], wanted: string, number = 1): string {
  const name = number === 1 ? wanted : `${wanted} ${number}`;
  return tables.some((table) => table.name.toLowerCase() === name.toLowerCase())
    ? unusedName(tables, wanted, number + 1)
    : name;
}

@customElement('vb-house-rules')
export default class HouseRulesDialog extends Dialog {
  protected readonly size = { width: 576 };
  @state() private table = this.tableWithId(this.session.game.table.id);
  @state() private draft = this.draftOf(this.table);
  @state() private start = String(this.table.purse.start / 100);
  private readonly edges = new AnswerCache<Rules, number>(this.session.speech, (rules) =>
    this.session.ask.edge(rules),
  );
  @state() private readyMadeEdges: Record<string, number> = {};
  private edge = '';
  private spoken = '';

  get heading(): string {
    return t('command-houseRules');
  }

  override get hasEdits(): boolean {
    return this.rulesAreEdited || this.draft.name.trim() !== this.draftOf(this.table).name;
  }

  private get rulesAreEdited(): boolean {
    const { rules, limits } = this.draft;
    const { least, most } = this.table.purse;
    return (
      this.start !== String(this.table.purse.start / 100) ||
      !sameRules(rules, this.table.rules) ||
      limits.least !== least ||
      limits.most !== most
    );
  }

  /** A built-in table cannot be changed, so choosing one starts a new table with its rules. */
  private draftOf(table: Table): HouseDraft {
    const { id, name, rules, purse, builtIn } = table;
    const limits = { least: purse.least, most: purse.most };
    if (!builtIn) return { id, name, rules, limits };
    return {
      id: null,
      name: unusedName(
        this.session.store.game.tables,
        READY_MADE.includes(table) ? tableName(table) : t('rules-my-table'),
      ),
      rules,
      limits,
    };
  }

  private tableWithId(id: string): Table {
    return [...this.session.game.tables, ...READY_MADE].find((table) => table.id === id) ?? VEGAS;
  }

  override attach(): void {
    super.attach();
    this.session.inBackground(this.learnReadyMadeEdges());
  }

  private async learnReadyMadeEdges(): Promise<void> {
    for (const { id, rules } of READY_MADE) {
      const edge = await this.session.ask.edge(rules);
      if (edge.ok) this.readyMadeEdges = { ...this.readyMadeEdges, [id]: edge.value };
    }
  }

  private edit(change: Partial<HouseDraft>): void {
    this.draft = { ...this.draft, ...change };
    this.problem = null;
  }

  private startFrom(table: Table): void {
    this.table = table;
    this.start = String(table.purse.start / 100);
    this.edit(this.draftOf(table));
  }

  private choose(id: string): void {
    const table = this.tableWithId(id);
    // A name that was typed for a new table suits any rules, so nothing is lost.
    if (table.builtIn && this.table.builtIn && !this.rulesAreEdited) {
      const { name } = this.draft;
      const wasTyped = name !== this.draftOf(this.table).name;
      this.startFrom(table);
      return this.edit(wasTyped ? { name } : {});
    }
    // Until the player agrees, the pop-up menu goes back to the table that is being edited.
    this.requestUpdate();
    this.beforeLosingEdits(() => this.startFrom(table));
  }

  private async save(thenPlay: boolean): Promise<void> {
    if (!this.isConnected) return;
    const { draft, session } = this;
    const start = readWholeAmount(this.start, session.store.locale);
    const reject = (value: string): void =>
      this.reject(t('common-colon', { name: t('rules-start'), value }), 'start');
    if (!start.ok) return reject(start.problem);
    if (start.value < draft.limits.least) return reject(t('rules-start.too-small'));
    // A longer name would be turned away unread. This much is refused with the reason.
    const saved = await session.ask.saveHouseTable({
      ...draft,
      start: start.value,
      name: draft.name.trim().slice(0, MAX_TYPED_LENGTH),
    });
    if (!saved.ok)
      return this.reject(problemText(saved.problem), whyImpossible(draft.rules) ? undefined : 'name');
    const { id, ...update } = saved.value;
    const { table, tables, view, practice } = update.snapshot;
    const isOpen = table.id === id && !practice;
    this.close();
    session.show(update);
    const news = paragraph(
      t('rules-saved', { table: tables.find((each) => each.id === id)?.name ?? '' }),
      isOpen && !sameRules(view.rules, draft.rules) && t('rules-old-rules-first'),
      draft.id !== null && start.value !== this.table.purse.start && t('rules-start.at-new-game'),
      !isOpen && !thenPlay && t('rules-in-table-menu'),
    );
    const moves = thenPlay && !isOpen;
    if (thenPlay) this.mac.windows.focusMain();
    if (moves) session.showResult(await session.ask.openTable(id));
    session.speech[moves || update.events.length > 0 ? 'follow' : 'say'](news);
  }

  private async delete({ id, name }: Table): Promise<void> {
    const { session } = this;
    const deleted = await session.ask.deleteHouseTable(id);
    if (!deleted.ok) return this.reject(problemText(deleted.problem));
    session.show(deleted.value);
    this.startFrom(VEGAS);
    session.speech[deleted.value.arrived ? 'follow' : 'say'](
      t('rules-deleted', { table: tableName({ id, name }) }),
    );
  }

  private confirmDelete(table: Table): void {
    this.mac.confirm({
      title: t('rules-delete.title'),
      text: t('rules-delete.question', { table: tableName(table) }),
      action: t('rules-delete'),
      proceed: () => this.session.inTurn(() => this.delete(table)),
    });
  }

  /** Null until the answer comes. A full shoe's edge does not depend on the shuffle, so that slider asks nothing. */
  private get edgeAnswer(): Result<number> | null {
    return this.edges.answerTo({ ...this.draft.rules, reshuffleAt: VEGAS.rules.reshuffleAt });
  }

  /** The edge of the rules as they stand, or why they cannot stand. The last edge stays until the next comes. */
  private verdict(): string {
    const { rules } = this.draft;
    const conflict = whyImpossible(rules);
    if (conflict) return problemText(conflict);
    const edge = this.edgeAnswer;
    if (edge) this.edge = edge.ok ? t('rules-edge', { edge: edgeName(edge.value) }) : t('rules-edge-unknown');
    return paragraph(this.edge, ruleNotes(rules));
  }

  private optionFor(table: Table): [string, string] {
    const [name, edge] = [tableName(table), this.readyMadeEdges[table.id]];
    if (edge !== undefined) return [table.id, t('rules-with-edge', { table: name, percent: -100 * edge })];
    return [
      table.id,
      table.builtIn && !READY_MADE.includes(table) ? t('rules-new-like', { table: name }) : name,
    ];
  }

  private startField(): TemplateResult {
    return textField({
      ...labelled('rules-start'),
      name: 'start',
      value: this.start,
      input: (start) => (this.start = start),
      step: stepAmount(VEGAS.purse.start / 100, MAX_BET / 100, this.session.store.locale),
    });
  }

  protected content(): TemplateResult {
    const { table, draft } = this;
    const conflict = whyImpossible(draft.rules);
    return html`<div class="columns naming">
        ${popUp({
          ...labelled('rules-table'),
          options: [...this.session.game.tables, ...READY_MADE].map((each) => this.optionFor(each)),
          value: table.id,
          change: (id) => this.choose(id),
        })}
        ${textField({
          ...labelled('rules-name'),
          name: 'name',
          autofocus: true,
          value: draft.name,
          input: (name) => this.edit({ name }),
        })}
      </div>
      ${keyed(
        table.id,
        ruleFields(draft, (change) => this.edit(change), this.startField()),
      )}
      <div class="verdict" data-balloon=${t('rules-edge.help')}>
        ${problemLine(this.problem ?? (conflict && problemText(conflict)))}
        ${conflict ? nothing : html`<p class="edge">${this.verdict()}</p>`}
      </div>
      ${buttonRow(
        {
          label: withEllipsis(t('rules-delete')),
          help: t('rules-delete.help'),
          whyDimmed: table.builtIn ? t('rules-delete.unsaved') : null,
          press: () => this.confirmDelete(table),
        },
        this.cancelButton,
        {
          ...labelled('rules-save'),
          press: () => this.session.turns.submit(() => this.save(false)),
        },
        {
          ...labelled('rules-save-and-play'),
          isDefault: true,
          press: () => this.session.turns.submit(() => this.save(true)),
        },
      )}`;
  }

  protected override updated(): void {
    super.updated();
    if (!whyImpossible(this.draft.rules) && !this.edgeAnswer) return;
    const verdict = this.verdict();
    if (verdict !== this.spoken && verdict !== this.problem)
      this.session.speech.follow(verdict, { aloudOnly: true });
    this.spoken = verdict;
  }
}
