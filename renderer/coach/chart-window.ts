import { untracked } from '@lit-labs/preact-signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { join } from 'lit/directives/join.js';
import { barsHints } from '../../shared/career/challenges';
import { asSentence, paragraph, withEllipsis } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Rules } from '../../shared/game/rules';
import type { IndicesWanted } from '../../shared/ipc/coach';
import type { Indices } from '../../shared/maths/indices';
import { sameRow, type StrategyChart } from '../../shared/maths/odds';
import type { AnswerCache } from '../session/answer-cache';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { buttonRow, checkbox } from '../system7/controls';
import { message } from '../system7/icons';
import { takes, type Intent } from '../system7/intents';
import { ROOM_TO_PLAY } from '../system7/window';
import { cellPlaceName, type ChartPlace } from '../terms/chart';
import { savedText } from '../terms/play';
import type { Adviser } from './adviser';
import {
  cellAt,
  cellValues,
  handNote,
  placeIn,
  placeOfHand,
  samePlace,
  stepInChart,
  valuesSentence,
  type ChartStep,
} from './chart-cells';
import { indicesHeading, indicesNote, mainIndex } from './chart-indices';
import { IndicesLayer, MistakesLayer } from './chart-layers';
import { costliestPlace, mistakesNote, shadeAt } from './chart-mistakes';
import { chartPage } from './chart-page';
import { rowSentence, rowsOfTotal } from './chart-rows';
import { chartTables } from './chart-tables';
import { TypedTotal } from './typed-total';
import { unlessSlow } from './waiting';
import './chart.css';

const FIRST_CELL: ChartPlace = { kind: 'hard', value: 5, up: 2 };

const INTENT_STEPS: Partial<Record<Intent, ChartStep>> = {
  more: 'up',
  less: 'down',
  left: 'left',
  right: 'right',
  first: 'first',
  last: 'last',
};
const KEY_STEPS: Record<string, ChartStep> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  PageUp: 'tableAbove',
  PageDown: 'tableBelow',
};

/** These outlive the window, so that it opens again at once. */
export interface Charts {
  plays: AnswerCache<Rules, StrategyChart>;
  indices: AnswerCache<IndicesWanted, Indices>;
  adviser: Adviser;
}

/** Both stop short of the table's buttons. The whole chart takes two columns. */
const [NARROW, WHOLE] = [
  { width: 228, height: 344 },
  { width: 436, height: 392 },
];

@customElement('vb-chart')
export class ChartWindow extends GameWindow {
  readonly kind = 'document';
  /** It stands to the right of the cards, which make room, and above the buttons. The zoom box shows the whole chart. */
  protected readonly size =
    !this.mac.screen.enlarged.value && this.mac.screen.size.value.width >= WHOLE.width + ROOM_TO_PLAY
      ? WHOLE
      : NARROW;
  protected override readonly anchor = [1, 0] as const;
  protected override readonly companion = true;
  /** The cell that the player moved to. It gives way when another hand comes. */
  @state() private chosen: { place: ChartPlace; during: ChartPlace | null } | null = null;
  private scrolledTo: { hand: ChartPlace | null; noted: boolean } | null = null;

  private readonly presentHand = slice(() => placeOfHand(this.session.stage.still.view));
  private readonly rulesInForce = slice(() => this.session.game.view.rules);
  private readonly seat = slice(() => {
    const { table, currency } = this.session.game;
    return { id: table.id, name: tableName(table), currency };
  });
  private readonly mistakes = new MistakesLayer(this.session, this.rulesInForce, () => this.seat().id);
  private readonly indices = new IndicesLayer(this.session, this.rulesInForce, this.charts.indices);

  constructor(
    session: Session,
    private readonly charts: Charts,
  ) {
    super(session);
  }

  get heading(): string {
    return t('command-strategyChart');
  }

  protected override subject(): boolean {
    return barsHints(this.session.store.game.challenge);
  }

  override readonly ownInput = new TypedTotal(
    this.session,
    () => this.querySelector('td:focus') !== null,
    (total) => this.tellTotal(total),
  );

  /** The cursor goes to the row, and the focus follows at the next step, so that no cell is read first. */
  private tellTotal(total: number): void {
    const answer = this.charts.plays.answerTo(this.rulesInForce());
    const rows = answer?.ok ? rowsOfTotal(answer.value, total) : [];
    const [row] = rows;
    if (!answer?.ok || !row) return this.session.speech.say(t('chart-row-none', { total }));
    this.select(placeIn(row, this.cursorIn(answer.value).up));
    this.redrawNow();
    this.querySelector('td[autofocus]')?.scrollIntoView({ block: 'nearest' });
    this.session.speech.say(paragraph(...rows.map(rowSentence)));
  }

  override attach(): void {
    super.attach();
    // Before the game hears of the key, so that a digit that has waited keeps its place.
    const listener = ({ key, code }: KeyboardEvent): unknown =>
      key === 'Shift' || /^(Digit|Numpad)\d/.test(code) || this.ownInput.giveUp();
    this.whileOpen(() => {
      addEventListener('keydown', listener, { capture: true });
      return () => removeEventListener('keydown', listener, { capture: true });
    });
    const { decision, notice } = this.charts.adviser;
    this.whileOpen(() => untracked(() => notice.watch(() => true)));
    this.whileOpen(() => void (decision() && untracked(() => notice.given())));
  }

  private cursorIn(chart: StrategyChart): ChartPlace {
    const hand = this.presentHand();
    const wanted = this.chosen && (!hand || this.chosen.during === hand) ? this.chosen.place : hand;
    return wanted && cellAt(chart, wanted) ? wanted : FIRST_CELL;
  }

  private select(place: ChartPlace): void {
    this.chosen = { place, during: this.presentHand() };
  }

  private step(chart: StrategyChart, step: ChartStep | undefined): boolean {
    if (!step) return false;
    this.select(stepInChart(chart, this.cursorIn(chart), step));
    this.redrawNow();
    this.takeFocus();
    return true;
  }

  /** A step across that would leave the row is not taken, so that it goes on to the next control. */
  private onChartIntent(intent: Intent, chart: StrategyChart): boolean {
    const [step, from] = [INTENT_STEPS[intent], this.cursorIn(chart)];
    const row = intent === 'press' && chart.find((each) => sameRow(each, from));
    if (row) this.session.speech.say(rowSentence(row));
    if (row) return true;
    const leavesRow =
      (step === 'left' || step === 'right') && samePlace(from, stepInChart(chart, from, step));
    return !leavesRow && this.step(chart, step);
  }

  private onChartKey(event: KeyboardEvent, chart: StrategyChart): void {
    if (!event.ctrlKey && !event.metaKey && this.step(chart, KEY_STEPS[event.key])) event.preventDefault();
  }

  private async shade(wanted: boolean): Promise<void> {
    const cells = await this.mistakes.turn(wanted);
    if (!cells) return;
    const worst = costliestPlace(cells);
    if (worst) this.select(worst);
    this.session.speech.follow(
      worst ? t('chart-costliest', { place: cellPlaceName(worst) }) : t('chart-no-mistakes'),
      { aloudOnly: true },
    );
    await this.updateComplete;
    this.querySelector('td[autofocus]')?.scrollIntoView({ block: 'nearest' });
  }

  private async showIndices(wanted: boolean): Promise<void> {
    await this.indices.turn(wanted);
    const { counted } = this.indices;
    if (counted && this.isActive) this.session.speech.follow(indicesHeading(counted), { aloudOnly: true });
  }

  private async save(chart: StrategyChart): Promise<void> {
    const { session } = this;
    const table = { name: this.seat().name, rules: this.rulesInForce() };
    if (!(await this.indices.turn(this.indices.isOn.value))) return;
    session.warnOfSaveDialog();
    session.tell(
      await session.ask.savePage({ kind: 'chart', html: chartPage(table, chart, this.indices.counted) }),
      savedText,
    );
  }

  private async askAgain(): Promise<void> {
    const answer = await this.charts.plays.ask(this.rulesInForce());
    if (answer.ok) this.focusLateChart();
    else this.session.refuse(answer.problem);
  }

  /** For a chart that came after its window opened. */
  focusLateChart(): void {
    if (!this.isActive) return;
    this.redrawNow();
    this.takeFocus();
  }

  /** The focus goes to the cursor, which may have followed the hand since it was last here. */
  override takeFocus(): void {
    const cursor = this.querySelector<HTMLElement>('td[autofocus]');
    cursor?.focus();
    if (document.activeElement !== cursor) super.takeFocus();
  }

  protected content(): TemplateResult {
    const answer = this.charts.plays.answerTo(this.rulesInForce());
    if (!answer) return html`<p class="padded" data-describes>${t('chart-working')}</p>`;
    if (!answer.ok) {
      const again = {
        label: t('chart-ask-again'),
        press: () => this.session.inBackground(this.askAgain()),
        autofocus: true,
      };
      return html`<div class="padded">
        ${message('caution', problemText(answer.problem))}${buttonRow(again)}
      </div>`;
    }
    return this.drawChart(answer.value);
  }

  /** Null while the cards are moving, since the advice is then for a hand that is not yet marked. */
  private noteOnHand(chart: StrategyChart): string | null {
    const { decision, advice } = this.charts.adviser;
    const hand = this.presentHand();
    const cell = hand && cellAt(chart, hand);
    const answer =
      cell && decision() && !this.session.stage.moving.value ? advice.answerTo(decision()) : null;
    return cell && answer?.ok ? handNote(cell, answer.value.standard) : null;
  }

  private drawChart(chart: StrategyChart): TemplateResult {
    const cursor = this.cursorIn(chart);
    const cell = cellAt(chart, cursor);
    const values = cell ? cellValues(cell) : [];
    const mistakes = this.mistakes.cells;
    const noteOn = (place: ChartPlace): Words | null =>
      mistakes && mistakesNote(mistakes, place, this.seat().currency);
    const counted = this.indices.counted;
    const indicesOn = (place: ChartPlace): string | null => counted && indicesNote(counted, place);
    const note = noteOn(cursor) ?? indicesOn(cursor);
    const aboutIndices = counted ? indicesHeading(counted) : t('chart-working-on-indices');
    const [hand, differs] = [this.presentHand(), this.noteOnHand(chart)];
    const tables = chartTables(chart, {
      hand,
      cursor,
      describe: (place, each) =>
        paragraph(
          asSentence(cellPlaceName(place)),
          samePlace(place, hand) && differs,
          indicesOn(place),
          noteOn(place),
          valuesSentence(each),
        ),
      shadeOf: (place) => shadeAt(mistakes ?? [], place),
      indexAt: (place) => (counted ? mainIndex(counted, place) : undefined),
      select: (place) => this.select(place),
    });
    const about = paragraph(
      t('chart-about', { table: this.seat().name }),
      this.rulesInForce().charlie !== null && t('chart-long-hands'),
      this.indices.isOn.value && aboutIndices,
      t('chart-how-to-move', { style: this.session.store.lastInput.value }),
    );
    return html`<p class="unseen" data-describes>${about}</p>
      <div class="chart ${mistakes ? '' : 'by-play'}" data-balloon=${t('chart-about.help')}>
        <div
          class="chart-tables"
          @keydown=${(event: KeyboardEvent) => this.onChartKey(event, chart)}
          @intent=${takes((intent) => this.onChartIntent(intent, chart))}
        >
          ${tables}
        </div>
        ${buttonRow({
          label: withEllipsis(t('chart-save')),
          help: t('chart-save.help'),
          press: () => this.session.inBackground(this.save(chart)),
        })}
      </div>
      <div class="chart-foot">
        <p class="detail">
          ${t('chart-detail', { place: cellPlaceName(cursor) })}<br />
          ${
            note ??
            join(
              values.map((value) => html`<span>${value}</span>`),
              ', ',
            )
          }
        </p>
        ${differs ? html`<p class="differs">${differs}</p>` : nothing}
        <p class="key">
          ${this.indices.isOn.value ? paragraph(aboutIndices, counted && t('chart-index-key')) : t('chart-key')}
        </p>
        <div class="chart-options">
          ${checkbox({
            ...labelled('chart-shade'),
            checked: mistakes !== null,
            change: (on) => this.session.inBackground(this.shade(on)),
          })}
          ${checkbox({
            ...labelled('chart-indices'),
            checked: this.indices.isOn.value,
            change: (on) => this.session.inBackground(this.showIndices(on)),
          })}
        </div>
      </div>`;
  }

  protected override updated(): void {
    super.updated();
    const marked = this.querySelector('[aria-current]');
    // A note on the hand can take room from the chart.
    const [hand, noted] = [this.presentHand(), this.querySelector('.differs') !== null];
    if (!marked || (this.scrolledTo?.hand === hand && (this.scrolledTo.noted || !noted))) return;
    this.scrolledTo = { hand, noted };
    marked.scrollIntoView({ block: 'nearest' });
  }
}

/** It waits a moment for the chart and the advice, so that the focus can start on the present hand and tell all. */
export async function openChart(session: Session, charts: Charts): Promise<void> {
  const { windows } = session.mac;
  const asked = charts.plays.askOnce(session.game.view.rules);
  const { decision, advice } = charts.adviser;
  const isLate = (await unlessSlow(Promise.all([asked, decision() && advice.askOnce(decision())]))) === null;
  const window = windows.show(windows.find(ChartWindow) ?? new ChartWindow(session, charts));
  if (isLate) session.inBackground(asked.then(() => window.focusLateChart()));
}
