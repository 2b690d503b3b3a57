import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { t } from '../../shared/catalogue/t';
import type { Session } from '../session/session';
import { button } from '../system7/controls';
import { withKeyCaps } from '../system7/key-caps';
import { LightElement } from '../system7/element';

const SHOWN_MS = 3000;

/** The dark screen. Someone who moves the mouse can probably see, and is shown the way out. */
@customElement('vb-curtain')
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
      label: t('window-lift-curtain'),
      press: () => this.session.commands.choose({ command: 'curtain' }),
    };
    const wayOut = html`<div class="way-out">
      <span>${withKeyCaps(t('window-curtain-is-down'))}</span>${button(lift)}
    </div>`;
    return html`<div class="curtain" data-felt @pointermove=${this.onMove}>
      ${this.showsWayOut ? wayOut : nothing}
    </div>`;
  }
}
