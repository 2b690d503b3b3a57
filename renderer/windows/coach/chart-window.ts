import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { StrategyChart } from '../../../shared/odds';
import type { Rules } from '../../../shared/rules';
import { ask } from '../../app/bridge';
import { slice } from '../../app/state';
import { inTurn } from '../../app/turns';
import { refuse } from '../../app/updates';
import { sentences } from '../../audio/phrases';
import { buttonRow, message } from '../../mac/controls';
import { MacWindow } from '../../mac/window';
import { openWindow } from '../../mac/window-stack';
import { cellAt, cellValues, placeName, placeOfHand, stepInChart, type ChartPlace } from './chart-cells';
import { chartTables } from './chart-tables';
import './chart.css';
import { ifPrompt } from './decision';
import { Enquiry } from './enquiry';

const FIRST_CELL: ChartPlace = { kind: 'hard', value: 5, up: 2 };
const KEY = 'H hit, S stand, D double, P split, R surrender. If you cannot, follow the small letter.';

const charts = new Enquiry<Rules, StrategyChart>((rules) => ask.strategyChart(rules));
const rulesInForce = slice(({ view }) => view.rules);
const tableName = slice(({ table }) => table.name);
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

  private async askAgain(): Promise<void> {
    const answer = await ifPrompt(charts.put(rulesInForce()));
    if (answer?.ok === false) return refuse(answer.problem);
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
      const again = { label: 'Ask Again', press: () => inTurn(() => this.askAgain()), autofocus: true };
      return html`<div class="padded">${message('caution', answer.problem)}${buttonRow(again)}</div>`;
    }
    const chart = answer.value;
    const cursor = this.cursorIn(chart);
    const cell = cellAt(chart, cursor);
    const description = sentences(placeName(cursor), cell && cellValues(cell));
    return html`<p class="unseen" data-describes>
        The best plays off a full shoe at ${tableName()}. The arrow keys move from cell to cell.
      </p>
      <div
        class="chart"
        data-balloon="Find your hand at the left and the dealer's card at the top. Click a cell to see what each play wins, as a share of the bet."
        @keydown=${(event: KeyboardEvent) => this.onChartKey(event, chart)}
      >
        ${chartTables(chart, { hand: presentHand(), cursor, description, shadeOf: () => 0, select: (place) => this.select(place) })}
      </div>
      <div class="chart-foot">
        <p class="detail">${description}</p>
        <p class="key">${KEY}</p>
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
  await ifPrompt(charts.put(rulesInForce()));
  openWindow(ChartWindow);
}
