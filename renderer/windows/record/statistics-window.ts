import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Currency } from '../../../shared/money';
import type { Period, Statistics } from '../../../shared/record';
import type { Result } from '../../../shared/result';
import { ask } from '../../app/bridge';
import { game, slice } from '../../app/state';
import { labelledValue, popUp, readable } from '../../mac/controls';
import { findWindow } from '../../mac/window-stack';
import './plot';
import { RecordWindow, tableOptions } from './record-window';
import { headline, plotSummary, sectionsOf, type Line } from './statistics-words';

const openTable = slice(({ table, currency }) => ({ id: table.id, currency }));

const blank = html`<p class="record-blank">Play a round, and your bankroll is plotted here.</p>`;

const section = ([title, lines]: [string, Line[]]): TemplateResult =>
  html`<div>
    <h2>${title}</h2>
    <ul>
      ${lines.map((line) => html`<li>${labelledValue(...line)}</li>`)}
    </ul>
  </div>`;

@customElement('vb-statistics')
class StatisticsWindow extends RecordWindow<Statistics> {
  readonly heading = 'Statistics';
  @state() private table = game().table.id;
  @state() private period: Period = 'allTime';

  protected enquire(): Promise<Result<Statistics>> {
    return ask.statistics({ table: this.table, period: this.period });
  }

  /** The open table's currency may have been changed since its last round. */
  private currencyIn({ tables }: Statistics): Currency {
    const known = [openTable(), ...tables].find(({ id }) => id === this.table);
    return known?.currency ?? 'USD';
  }

  protected news(statistics: Statistics): string {
    return headline(statistics, this.period, this.currencyIn(statistics));
  }

  private choices(statistics: Statistics): TemplateResult {
    return html`<div class="record-bar">
      ${popUp({
        label: 'Table',
        help: 'Each table has its own statistics.',
        autofocus: true,
        options: tableOptions(statistics),
        value: this.table,
        change: (table) => {
          this.table = table;
          this.askAnew();
        },
      })}
      ${popUp<Period>({
        label: 'Period',
        help: 'Today runs from midnight.',
        options: [
          ['allTime', 'All Time'],
          ['today', 'Today'],
        ],
        value: this.period,
        change: (period) => {
          this.period = period;
          this.askAnew();
        },
      })}
    </div>`;
  }

  protected show(statistics: Statistics): TemplateResult {
    const currency = this.currencyIn(statistics);
    // Figures that are still growing are shown, but are not read out as if they were the answer.
    const whole = statistics.progress === 1;
    const plot = html`<vb-plot
      role="img"
      aria-label=${plotSummary(statistics, currency)}
      ?data-describes=${whole}
      data-balloon="The solid line is your bankroll. The broken one is where your bets and your play would have taken it without luck."
      .points=${statistics.plot}
      .currency=${currency}
    ></vb-plot>`;
    return html`${this.choices(statistics)}
    ${readable(
      'Figures',
      html`<p ?data-describes=${whole}>${this.news(statistics)}</p>
        ${statistics.plot.length > 0 ? plot : blank}
        <div class="figures">${Object.entries(sectionsOf(statistics, currency)).map(section)}</div>`,
    )}`;
  }
}

export const openStatistics = (): Promise<void> =>
  (findWindow(StatisticsWindow) ?? new StatisticsWindow()).open();
