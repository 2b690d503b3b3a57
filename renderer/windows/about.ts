import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../package.json';
import { settings } from '../app/state';
import { buttonRow, readable } from '../mac/controls';
import { MacWindow } from '../mac/window';
import { cardFan } from '../table/cards';
import './about.css';

@customElement('vb-about')
export class AboutWindow extends MacWindow {
  readonly heading = 'About Vegas Blackjack';
  readonly kind = 'document';
  protected readonly size = { width: 440 };

  protected content(): TemplateResult {
    const { registeredTo } = settings();
    const text = html`<div class="banner">
        <div aria-hidden="true">${cardFan(['As', 'Jh'], 100)}</div>
        <div>
          <h2>Vegas Blackjack</h2>
          <p>Version ${version}</p>
          <p>
            ${registeredTo ? html`Registered to <bdi>${registeredTo}</bdi>` : 'Unregistered, and fully working'}
          </p>
        </div>
      </div>
      <p>
        It follows Vegas Blackjack 2.0 (Glenn Seemann, 1994) and Blindfold BlackJack, and is independent of
        both. It is free, under the MIT licence, and no real money is ever at stake.
      </p>
      <p>
        The fonts ChiKareGo2 and FindersKeepers are by Giles Booth (CC BY). Galmuri is by Lee Minseo (SIL Open
        Font Licence). The court cards are redrawn from Adrian Kennard's (CC0).
      </p>`;
    return html`${readable('Version and credits', text, { autofocus: true })}
      <div class="padded">
        ${buttonRow({ label: 'OK', help: 'Closes this window.', isDefault: true, press: () => this.close() })}
      </div>`;
  }
}
