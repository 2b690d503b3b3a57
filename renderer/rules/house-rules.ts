import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { MAX_TYPED_LENGTH, type HouseDraft } from '../../shared/ipc/game';
import { problemText } from '../../shared/problem-text';
import type { Result } from '../../shared/result';
import { sameRules, whyImpossible, type Rules } from '../../shared/rules';
import { VEGAS, type Table } from '../../shared/tables';
import { buttonRow, popUp, textField } from '../mac/controls';
import { problemLine } from '../mac/icons';
import { Dialog } from '../parts/form-dialog';
import { READY_MADE } from '../parts/ready-made';
import { Enquiry } from '../session/enquiry';
import { sentences } from '../words/sentences';
import { edgeName } from '../words/terms';
import { ruleFields } from './rule-fields';
import { ruleNotes } from './rule-notes';
import './house-rules.css';

function unusedName(tables: readonly Table[], wanted: string, number = 1): string {
  const name = number === 1 ? wanted : `${wanted} ${number}`;
  return tables.some((table) => table.name.toLowerCase() === name.toLowerCase())
    ? unusedName(tables, wanted, number + 1)
    : name;
}

export class HouseRulesDialog extends Dialog {
  readonly heading = 'House Rules';
  protected readonly size = { width: 576 };
  @state() private table = this.tableWithId(this.session.game.table.id);
  @state() private draft = this.draftOf(this.table);
  private readonly edges = new Enquiry<Rules, number>(this.session.speech, (rules) =>
    this.session.ask.edge(rules),
  );
  /** The house's, as it ends each one's line in the pop-up menu. */
  @state() private readyMadeEdges: Record<string, string> = {};
  private edge = '';
  private spoken = '';

  override get hasEdits(): boolean {
    return this.rulesAreEdited || this.draft.name.trim() !== this.draftOf(this.table).name;
  }

  private get rulesAreEdited(): boolean {
    const { rules, limits } = this.draft;
    const { least, most } = this.table.purse;
    return !sameRules(rules, this.table.rules) || limits.least !== least || limits.most !== most;
  }

  /** A built-in table cannot be changed, so choosing one starts a new table with its rules. */
  private draftOf(table: Table): HouseDraft {
    const { id, name, rules, purse, builtIn } = table;
    const limits = { least: purse.least, most: purse.most };
    if (!builtIn) return { id, name, rules, limits };
    return {
      id: null,
      name: unusedName(this.session.store.game.tables, READY_MADE.includes(table) ? name : 'My Table'),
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
      if (edge.ok)
        this.readyMadeEdges = { ...this.readyMadeEdges, [id]: `, edge ${(-100 * edge.value).toFixed(2)}%` };
    }
  }

  private edit(change: Partial<HouseDraft>): void {
    this.draft = { ...this.draft, ...change };
    this.problem = null;
  }

  private startFrom(table: Table): void {
    this.table = table;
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
    // A longer name would be turned away unread. This much is refused with the reason.
    const saved = await session.ask.saveHouseTable({
      ...draft,
      name: draft.name.trim().slice(0, MAX_TYPED_LENGTH),
    });
    if (!saved.ok)
      return this.reject(problemText(saved.problem), whyImpossible(draft.rules) ? undefined : 'name');
    const { id, ...update } = saved.value;
    const { table, tables, view, practice } = update.snapshot;
    const isOpen = table.id === id && !practice;
    this.close();
    session.show(update);
    const news = sentences(
      `Saved ${tables.find((each) => each.id === id)?.name}`,
      isOpen && !sameRules(view.rules, draft.rules) && 'This round is played out by the old rules',
      !isOpen && !thenPlay && 'It is in the Table menu',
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
    session.speech[deleted.value.arrived ? 'follow' : 'say'](`Deleted ${name}.`);
  }

  private confirmDelete(table: Table): void {
    this.mac.confirm({
      title: 'Delete Table',
      text: `Delete ${table.name}, with its bankroll?`,
      action: 'Delete',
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
    if (edge) this.edge = edge.ok ? `Edge: ${edgeName(edge.value)}` : 'Edge: not known';
    return sentences(this.edge, ruleNotes(rules));
  }

  protected content(): TemplateResult {
    const { table, draft } = this;
    const conflict = whyImpossible(draft.rules);
    return html`<div class="columns naming">
        ${popUp({
          label: 'Table',
          help: 'Start a new table from the rules of a built-in or ready-made one, or choose one of your own to edit.',
          options: [
            ...this.session.game.tables.map(
              ({ id, name, builtIn }) => [id, builtIn ? `New, like ${name}` : name] as const,
            ),
            ...READY_MADE.map(({ id, name }) => [id, name + (this.readyMadeEdges[id] ?? '')] as const),
          ],
          value: table.id,
          change: (id) => this.choose(id),
        })}
        ${textField({
          label: 'Name',
          name: 'name',
          help: 'What the table is called in the Table menu.',
          autofocus: true,
          value: draft.name,
          input: (name) => this.edit({ name }),
        })}
      </div>
      ${keyed(
        table.id,
        ruleFields(draft, (change) => this.edit(change)),
      )}
      <div
        class="verdict"
        data-balloon="What a round off a full shoe wins on average, with the best play, as a share of the bet."
      >
        ${problemLine(this.problem ?? (conflict && problemText(conflict)))}
        ${conflict ? nothing : html`<p class="edge">${this.verdict()}</p>`}
      </div>
      ${buttonRow(
        {
          label: 'Delete…',
          help: 'Removes this table and its bankroll.',
          whyDimmed: table.builtIn ? 'This table has not been saved yet.' : null,
          press: () => this.confirmDelete(table),
        },
        this.cancelButton,
        {
          label: 'Save',
          help: 'Keeps this table in the Table menu.',
          press: () => this.session.turns.submit(() => this.save(false)),
        },
        {
          label: 'Save and Play',
          help: 'Keeps this table, and takes you to it.',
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
