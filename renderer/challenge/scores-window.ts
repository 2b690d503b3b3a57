import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { dayName, numberText } from '../../shared/catalogue/amounts';
import { tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import { tidyText } from '../../shared/controls/typed-text';
import { readable } from '../system7/controls';
import { ProgressWindow } from './progress-window';

const COLUMNS = ['place', 'name', 'casino', 'date', 'score'] as const;

@customElement('vb-scores')
export default class ScoresWindow extends ProgressWindow {
  protected readonly size = { width: 500 };

  get heading(): string {
    return t('command-highScores');
  }

  protected content(): TemplateResult {
    const { scores } = this.progress;
    const rows = scores.map(
      ({ name, casino, date, score }, index) =>
        html`<tr>
          <td>${t('challenge-scores.rank', { place: index + 1 })}</td>
          <td><bdi>${tidyText(name) || t('challenge-scores.stranger')}</bdi></td>
          <td>${tableName({ id: casino, name: casino })}</td>
          <td>${dayName(date)}</td>
          <td>${numberText(score)}</td>
        </tr>`,
    );
    const table = html`<table class="scores">
      <thead>
        <tr>
          ${COLUMNS.map((name) => html`<th scope="col">${t(`challenge-scores.${name}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
    const page = html`<h2 class="marquee">${t('challenge-scores.title')}</h2>
      ${scores.length > 0 ? table : html`<p>${t('challenge-scores.none')}</p>`}
      <p>${t('challenge-scores.register')}</p>`;
    return html`${readable(t('challenge-scores'), page, { autofocus: true })} ${this.buttons(this.okButton)}`;
  }
}
