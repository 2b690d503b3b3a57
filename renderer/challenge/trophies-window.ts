import { html, type TemplateResult } from 'lit';
import { TROPHIES, type Trophy } from '../../shared/progress';
import { readable } from '../mac/controls';
import { TROPHY_WORDS } from '../words/challenge';
import { sentences } from '../words/sentences';
import { dayName } from './days';
import { ProgressWindow } from './progress-window';

export class TrophiesWindow extends ProgressWindow {
  readonly heading = 'Trophies';
  protected readonly size = { width: 600 };

  private trophy(trophy: Trophy): TemplateResult {
    const [name, how] = TROPHY_WORDS[trophy];
    const date = this.progress.trophies[trophy];
    return html`<li
      class=${date ? 'won' : ''}
      aria-label=${sentences(name, how, date ? `Won on ${dayName(date)}` : 'Not won yet')}
    >
      <span class="cup"></span><strong>${name}</strong><span class="how">${how}</span>
    </li>`;
  }

  protected content(): TemplateResult {
    const won = TROPHIES.filter((trophy) => this.progress.trophies[trophy]).length;
    const page = html`<p>You have won ${won} of the ${TROPHIES.length} trophies. Practice games win none.</p>
      <ul class="shelf">
        ${TROPHIES.map((trophy) => this.trophy(trophy))}
      </ul>`;
    return html`${readable('The shelf', page, { autofocus: true })} ${this.buttons(this.okButton)}`;
  }
}
