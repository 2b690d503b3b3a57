import { problemText } from '../../../shared/problem-text';
import { signal } from '@lit-labs/preact-signals';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { join } from 'lit/directives/join.js';
import type { StrategyChart } from '../../../shared/odds';
import type { CellMistakes } from '../../../shared/record';
import type { Rules } from '../../../shared/rules';
import { ask, on } from '../../app/bridge';
import { slice } from '../../app/state';
import { reportFailure } from '../../app/turns';
import { refuse } from '../../app/updates';
import { sayAloud } from '../../audio/announcer';
import { sentences } from '../../audio/phrases';
import { buttonRow, checkbox } from '../../mac/controls';
import { message } from '../../mac/icons';
import { MacWindow } from '../../mac/window';
import { activeWindow, openWindow } from '../../mac/window-stack';
import { cellAt, cellValues, placeName, placeOfHand, stepInChart, type ChartPlace } from './chart-cells';
import { costliestPlace, mistakesNote, NO_MISTAKES, shadeAt } from './chart-mistakes';
import { chartTables } from './chart-tables';
import './chart.css';
import { Enquiry } from './enquiry';
import { CONTROL_READ_MS, ifPrompt, pause } from './waiting';

const FIRST_CELL: ChartPlace = { kind: 'hard', value: 5, up: 2 };
const KEY = 'H hit, S stand, D double, P split, R surrender. If you cannot, follow the small letter.';

const charts = new Enquiry<Rules, StrategyChart>((rules) => ask.strategyChart(rules));
const rulesInForce = slice(({ view }) => view.rules);
const seat = slice(({ table: { id, name }, currency }) => ({ id, name, currency }));
const recordChanges = signal(0);
on.record(() => recordChanges.value++);
/** It changes whenever the record may have something else to tell. */
const recordMark = (): { table: string; changes: number } => ({
  table: seat().id,
  changes: recordChanges.value,
});
const presentHand = slice(({ view }) => placeOfHand(view));

@customElement('vb-chart')
class ChartWindow extends MacWindow {
  readonly heading = 'Strategy Chart';
  readonly kind = 'document';
  /** It stands to the right of the cards and above the buttons. The zoom box shows the whole chart. */
  protected readonly size = { width: 228, height: 344 };
  protected override readonly anchor = [1, 0] as const;
  /** The cell that the player moved to. It gives way when another hand comes. */
  @state() private chosen: { place: ChartPlace; during: ChartPlace | null } | null = null;
  @state() private shading: Enquiry<{ table: string }, CellMistakes[]> | null = null;
  private mistakes: CellMistakes[] = [];
  private scrolledTo: ChartPlace | null = null;

  private cursorIn(chart: StrategyChart): ChartPlace {
    const hand = presentHand();
    const wanted = this.chosen && (!hand || this.chosen.during === hand) ? this.chosen.place : hand;
    return wanted && cellAt(chart, wanted) ? wanted : FIRST_CELL;
  }

  private select(place: ChartPlace): void {
    this.chosen = { place, during: presentHand() };
  }

  private onChartKey(event: KeyboardEvent, chart: StrategyChart): void {
    const to = event.ctrlKey || event.metaKey ? null : stepInChart(chart, this.cursorIn(chart), event.key);
    if (!to) return;
    event.preventDefault();
    this.select(to);
    this.redrawNow();
    this.takeFocus();
  }

  /** Null without shading. The last answer stays until the next comes, so that the chart does not blink. */
  private currentMistakes(): CellMistakes[] | null {
    if (!this.shading) return null;
    const answer = this.shading.answerTo(recordMark());
    if (answer?.ok) this.mistakes = answer.value;
    return this.mistakes;
  }

  private async shade(wanted: boolean): Promise<void> {
    const shading = wanted ? new Enquiry(({ table }: { table: string }) => ask.mistakesByCell(table)) : null;
    this.shading = shading;
    const [answer] = await Promise.all([shading?.put(recordMark()), pause(CONTROL_READ_MS)]);
    if (!answer || this.shading !== shading) return;
    if (!answer.ok) {
      this.shading = null;
      return refuse(problemText(answer.problem));
    }
    const worst = costliestPlace(answer.value);
    if (worst) this.select(worst);
    sayAloud(
      worst ? `Your costliest mistakes are on ${placeName(worst).toLowerCase()}.` : sentences(NO_MISTAKES),
      { follows: true },
    );
    await this.updateComplete;
    this.querySelector('td[autofocus]')?.scrollIntoView({ block: 'nearest' });
  }

  private async askAgain(): Promise<void> {
    const answer = await charts.put(rulesInForce());
    if (answer.ok) this.focusLateChart();
    else refuse(problemText(answer.problem));
  }

  /** For a chart that came after its window opened. */
  focusLateChart(): void {
    if (activeWindow.value !== this) return;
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
    const answer = charts.answerTo(rulesInForce());
    if (!answer) return html`<p class="padded" data-describes>Working out the chart.</p>`;
    if (!answer.ok) {
      const again = {
        label: 'Ask Again',
        press: () => void this.askAgain().catch(reportFailure),
        autofocus: true,
      };
      return html`<div class="padded">
        ${message('caution', problemText(answer.problem))}${buttonRow(again)}
      </div>`;
    }
    return this.drawChart(answer.value);
  }

  private drawChart(chart: StrategyChart): TemplateResult {
    const cursor = this.cursorIn(chart);
    const cell = cellAt(chart, cursor);
    const values = cell ? cellValues(cell) : [];
    const mistakes = this.currentMistakes();
    const noteOn = (place: ChartPlace): string | null =>
      mistakes && mistakesNote(mistakes, place, seat().currency);
    const note = noteOn(cursor);
    const tables = chartTables(chart, {
      hand: presentHand(),
      cursor,
      describe: (place, each) => sentences(placeName(place), noteOn(place), cellValues(each).join(', ')),
      shadeOf: (place) => shadeAt(mistakes ?? [], place),
      select: (place) => this.select(place),
    });
    return html`<p class="unseen" data-describes>
        The best plays off a full shoe at ${seat().name}. The arrow keys move from cell to cell.
      </p>
      <div
        class="chart ${mistakes ? '' : 'by-play'}"
        data-balloon="Find your hand at the left and the dealer's card at the top. Click a cell to see what each play wins, as a share of the bet."
        @keydown=${(event: KeyboardEvent) => this.onChartKey(event, chart)}
      >
        ${tables}
      </div>
      <div class="chart-foot">
        <p class="detail">
          ${placeName(cursor)}:<br />
          ${
            note
              ? sentences(note)
              : join(
                  values.map((value) => html`<span>${value}</span>`),
                  ', ',
                )
          }
        </p>
        <p class="key">${KEY}</p>
        ${checkbox({
          label: 'Shade my mistakes',
          help: 'The darker a cell, the more your mistakes there have cost you at this table.',
          checked: this.shading !== null,
          change: (on) => void this.shade(on).catch(reportFailure),
        })}
      </div>`;
  }

  protected override updated(): void {
    super.updated();
    const marked = this.querySelector('[aria-current]');
    if (!marked || this.scrolledTo === presentHand()) return;
    this.scrolledTo = presentHand();
    marked.scrollIntoView({ block: 'nearest' });
  }
}

/** It waits a moment for the chart, so that the focus can start on the present hand. */
export async function openChart(): Promise<void> {
  const asked = charts.putOnce(rulesInForce());
  const isLate = (await ifPrompt(asked)) === null;
  const window = openWindow(ChartWindow);
  if (isLate) void asked.then(() => window.focusLateChart());
}
