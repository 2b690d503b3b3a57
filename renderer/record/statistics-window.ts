import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { PERIODS, type Period, type Statistics } from '../../shared/career/record';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Currency } from '../../shared/game/money';
import { isCounter } from '../../shared/game/settings';
import type { Result } from '../../shared/result';
import { labelledValue, popUp, readable } from '../system7/controls';
import { RecordWindow } from './record-window';
import { headline, plotSummary, sectionsOf, type Section } from './statistics-words';
import './plot';

const section = ([title, lines]: Section): TemplateResult =>
  html`<div>
    <h2>${t(title)}</h2>
    <ul>
      ${lines.map(([name, value]) => html`<li>${labelledValue(t(name), value, labelled(name).help)}</li>`)}
    </ul>
  </div>`;

@customElement('vb-statistics')
export default class StatisticsWindow extends RecordWindow<Statistics> {
  @state() private table = this.session.game.table.id;
  @state() private period: Period = 'allTime';

  get heading(): string {
    return t('command-statistics');
  }

  protected askMain(): Promise<Result<Statistics>> {
    return this.session.ask.statistics({ table: this.table, period: this.period });
  }

  /** The open table's currency may have been changed since its last round. */
  private currencyIn({ tables }: Statistics): Currency {
    const { table, currency } = this.session.stage.still;
    const known = [{ id: table.id, currency }, ...tables].find(({ id }) => id === this.table);
    return known?.currency ?? 'USD';
  }

  protected news(statistics: Statistics): Words {
    return headline(statistics, this.period, this.currencyIn(statistics), isCounter(this.session.settings));
  }

  private choices(statistics: Statistics): TemplateResult {
    return html`<div class="top-strip">
      ${popUp({
        ...labelled('record-table'),
        autofocus: true,
        options: this.tableOptions(statistics, this.table),
        value: this.table,
        change: (table) => {
          this.table = table;
          this.askAnew();
        },
      })}
      ${popUp<Period>({
        ...labelled('record-period'),
        options: PERIODS.toReversed().map((period) => [period, t('record-period.option', { period })]),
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
      data-balloon=${t('record-plot.help')}
      .points=${statistics.plot}
      .currency=${currency}
    ></vb-plot>`;
    return html`${this.choices(statistics)}
    ${readable(
      t('record-figures'),
      html`<p ?data-describes=${whole}>${this.news(statistics)}</p>
        ${statistics.plot.length > 0 ? plot : html`<p class="record-blank">${t('record-plot.blank')}</p>`}
        <div class="figures">
          ${sectionsOf(statistics, currency, isCounter(this.session.settings)).map(section)}
        </div>`,
    )}`;
  }
}
