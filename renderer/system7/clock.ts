import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { t } from '../../shared/catalogue/t';
import { LightElement } from './element';

const MINUTE_MS = 60_000;

/** The clock in the menu bar. It wakes only when the minute changes. */

@customElement('mac-clock')
export class Clock extends LightElement {
  private timer: number | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override render(): TemplateResult {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.requestUpdate(), MINUTE_MS - (Date.now() % MINUTE_MS));
    // Not by the locale, whose digits and spaces the pixel font may lack.
    const now = new Date();
    const time = t('window-clock', {
      hour: t('window-clock.hours') === '24' ? now.getHours() : now.getHours() % 12 || 12,
      minute: now.getMinutes(),
      isMorning: now.getHours() < 12,
    });
    return html`<time data-balloon=${t('window-clock.help')}>${time}</time>`;
  }
}
