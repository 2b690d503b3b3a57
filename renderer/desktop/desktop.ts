import { html, nothing, type TemplateResult } from 'lit';
import { LightElement } from '../mac/element';
import { hasRoomForIcons } from '../parts/desk-layout';
import type { Session } from '../session/session';
import { Curtain } from './curtain';
import { DesktopIcons } from './icons';
import './desktop.css';

/** What lies on the screen besides the windows: the icons, the balloons and the curtain. */
export class Desktop extends LightElement {
  private readonly icons = new DesktopIcons(this.session);
  private readonly curtain = new Curtain(this.session);

  constructor(private readonly session: Session) {
    super();
    // A click here would leave the focus nowhere, and a screen reader would take the keys.
    this.addEventListener('mousedown', (event) => event.preventDefault());
  }

  protected override render(): TemplateResult {
    const { settings, mac } = this.session;
    const { balloons, curtain, largePrint } = settings;
    return html`<h1 class="unseen">Vegas Blackjack</h1>
      ${hasRoomForIcons(mac.screen.size.value, largePrint) ? this.icons : nothing}
      ${balloons ? html`<mac-balloons .screen=${mac.screen}></mac-balloons>` : nothing}
      ${curtain ? this.curtain : nothing}`;
  }
}
