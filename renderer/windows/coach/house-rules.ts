import { problemText } from '../../../shared/problem-text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { MAX_TYPED_LENGTH, type HouseDraft } from '../../../shared/ipc/game';
import { sameRules, whyImpossible, type Rules } from '../../../shared/rules';
import { VEGAS, type Table } from '../../../shared/tables';
import { ask } from '../../app/bridge';
import { game } from '../../app/state';
import { inTurn, submitInTurn } from '../../app/turns';
import { refuse, show, showResult } from '../../app/updates';
import { say, sayAloud } from '../../audio/announcer';
import { sentences } from '../../audio/phrases';
import { confirmFirst } from '../../mac/confirm';
import { buttonRow, focusField, popUp, textField } from '../../mac/controls';
import { problemLine } from '../../mac/icons';
import { MacWindow } from '../../mac/window';
import { focusMainWindow } from '../../mac/window-stack';
import { Enquiry } from './enquiry';
import './house-rules.css';
import { ruleFields } from './rule-fields';
import { ruleNotes } from './rule-notes';
import { edgeName } from './terms';
import { CONTROL_READ_MS } from './waiting';

/** A built-in table cannot be changed, so choosing one starts a new table with its rules. */
const draftOf = ({ id, name, rules, builtIn }: Table): HouseDraft =>
  builtIn ? { id: null, name: '', rules } : { id, name, rules };

@customElement('vb-house-rules')
export class HouseRulesDialog extends MacWindow {
  readonly heading = 'House Rules';
  readonly kind = 'dialog';
  protected readonly size = { width: 576 };
  @state() private chosen = game().table.id;
  /** By table, so that looking at another loses no edits. */
  @state() private drafts: Record<string, HouseDraft> = {};
  @state() private problem: string | null = null;
  private readonly edges = new Enquiry<Rules, number>((rules) => ask.edge(rules));
  private edge = '';
  private spoken = '';
  private speechTimer: ReturnType<typeof setTimeout> | undefined;

  private get table(): Table {
    return game().tables.find(({ id }) => id === this.chosen) ?? VEGAS;
  }

  private get draft(): HouseDraft {
    return this.drafts[this.table.id] ?? draftOf(this.table);
  }

  private edit(change: Partial<HouseDraft>): void {
    this.drafts = { ...this.drafts, [this.table.id]: { ...this.draft, ...change } };
    this.problem = null;
  }

  private choose(id: string): void {
    this.chosen = id;
    this.problem = null;
  }

  private reject(problem: string): void {
    this.problem = problem;
    refuse(problem);
  }

  private async save(thenPlay: boolean): Promise<void> {
    if (!this.isConnected) return;
    const { draft } = this;
    // A longer name would be turned away unread. This much is refused with the reason.
    const saved = await ask.saveHouseTable({ ...draft, name: draft.name.trim().slice(0, MAX_TYPED_LENGTH) });
    if (!saved.ok) {
      if (!whyImpossible(draft.rules)) focusField(this, 'name');
      return this.reject(problemText(saved.problem));
    }
    const { id, ...update } = saved.value;
    const { table, tables, view, practice } = update.snapshot;
    const isOpen = table.id === id && !practice;
    this.close();
    show(update);
    const news = sentences(
      `Saved ${tables.find((each) => each.id === id)?.name}`,
      isOpen && !sameRules(view.rules, draft.rules) && 'This round is played out by the old rules',
      !isOpen && !thenPlay && 'It is in the Table menu',
    );
    const moves = thenPlay && !isOpen;
    if (thenPlay) focusMainWindow();
    if (moves) showResult(await ask.openTable(id));
    say(news, { follows: moves || update.events.length > 0 });
  }

  private async delete({ id, name }: Table): Promise<void> {
    const deleted = await ask.deleteHouseTable(id);
    if (!deleted.ok) return this.reject(problemText(deleted.problem));
    this.choose(VEGAS.id);
    show(deleted.value);
    say(`Deleted ${name}.`, { follows: deleted.value.arrived });
  }

  private confirmDelete(table: Table): void {
    confirmFirst({
      title: 'Delete Table',
      text: `Delete ${table.name}, with its bankroll?`,
      action: 'Delete',
      proceed: () => inTurn(() => this.delete(table)),
    });
  }

  /** The edge of the rules as they stand, or why they cannot stand. The last edge stays until the next comes. */
  private verdict(): string {
    const { rules } = this.draft;
    const conflict = whyImpossible(rules);
    if (conflict) return problemText(conflict);
    // A full shoe's edge does not depend on the shuffle, so dragging that slider asks nothing.
    const edge = this.edges.answerTo({ ...rules, reshuffleAt: VEGAS.rules.reshuffleAt });
    if (edge) this.edge = edge.ok ? `Edge: ${edgeName(edge.value)}` : 'Edge: not known';
    return sentences(this.edge, ruleNotes(rules));
  }

  protected content(): TemplateResult {
    const { table, draft } = this;
    const conflict = whyImpossible(draft.rules);
    return html`<div class="columns">
        ${popUp({
          label: 'Table',
          help: 'Start a new table from the rules of a built-in one, or choose one of your own to edit.',
          options: game().tables.map(({ id, name, builtIn }) => [id, builtIn ? `New, like ${name}` : name]),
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
        ruleFields(draft.rules, (change) => this.edit({ rules: { ...this.draft.rules, ...change } })),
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
        { label: 'Cancel', help: 'Closes this window and saves nothing.', press: () => this.close() },
        {
          label: 'Save',
          help: 'Keeps this table in the Table menu.',
          press: () => submitInTurn(() => this.save(false)),
        },
        {
          label: 'Save and Play',
          help: 'Keeps this table, and takes you to it.',
          isDefault: true,
          press: () => submitInTurn(() => this.save(true)),
        },
      )}`;
  }

  protected override updated(): void {
    super.updated();
    clearTimeout(this.speechTimer);
    this.speechTimer = setTimeout(() => {
      if (!this.isConnected) return;
      const verdict = this.verdict();
      if (verdict !== this.spoken && verdict !== this.problem) sayAloud(verdict, { follows: true });
      this.spoken = verdict;
    }, CONTROL_READ_MS);
  }
}
