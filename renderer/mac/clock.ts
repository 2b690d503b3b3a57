import { html, type TemplateResult } from 'lit';
import { LightElement } from './element';

const MINUTE_MS = 60_000;

/** The clock in the menu bar. It wakes only when the minute changes. */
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
    const time = `${now.getHours() % 12 || 12}:${String(now.getMinutes()).padStart(2, '0')} ${now.getHours() < 12 ? 'AM' : 'PM'}`;
    return html`<time data-balloon="The time. A real casino would never show you one.">${time}</time>`;
  }
}
