import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { button, withKeyCaps } from '../mac/controls';
import { LightElement } from '../mac/element';
import type { Session } from '../session/session';

const SHOWN_MS = 3000;

/** The dark screen. Someone who moves the mouse can probably see, and is shown the way out. */
export class Curtain extends LightElement {
  @state() private showsWayOut = false;
  private timer: number | undefined;

  constructor(private readonly session: Session) {
    super();
  }

  private onMove({ pointerType }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    this.showsWayOut = true;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.showsWayOut = false), SHOWN_MS);
  }

  protected override render(): TemplateResult {
    const lift = {
      label: 'Lift the Curtain',
      press: () => this.session.commands.choose({ command: 'curtain' }),
    };
    const wayOut = html`<div class="way-out">
      <span>${withKeyCaps('The screen curtain is down. Press Z to lift it.')}</span>${button(lift)}
    </div>`;
    return html`<div class="curtain" data-felt @pointermove=${this.onMove}>
      ${this.showsWayOut ? wayOut : nothing}
    </div>`;
  }
}
