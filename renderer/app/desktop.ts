import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { messageLog } from '../audio/message-log';
import '../mac/balloons';
import { LightElement } from '../mac/element';
import '../mac/menu-bar';
import { screenSize } from '../mac/screen';
import { hasRoomForIcons } from '../table/frame';
import '../table/table-window';
import './desktop.css';
import { desktopIcons } from './icons';
import { barMenus } from './menus';
import { settings } from './state';

/** A click on the desktop or the curtain would leave the focus nowhere, and a screen reader would take the keys. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('.curtain, .desktop-icons') || event.target === event.currentTarget)
    event.preventDefault();
}

/** The whole Macintosh screen. Windows add themselves to its `main`. */
@customElement('vb-desktop')
export class Desktop extends LightElement {
  protected override render(): TemplateResult {
    const { balloons, curtain, largePrint } = settings();
    return html`<main @mousedown=${keepFocus}>
      <h1 class="unseen">Vegas Blackjack</h1>
      <mac-menu-bar .menus=${barMenus()}></mac-menu-bar>
      <vb-table></vb-table>
      ${hasRoomForIcons(screenSize.value, largePrint) ? desktopIcons() : nothing} ${messageLog}
      <div id="announcement" class="unseen" role="alert"></div>
      ${balloons ? html`<mac-balloons></mac-balloons>` : nothing}
      ${curtain ? html`<div class="curtain" data-felt></div>` : nothing}
    </main>`;
  }
}
