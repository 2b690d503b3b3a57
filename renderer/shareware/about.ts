import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../package.json';
import { shownName } from '../../shared/catalogue/names';
import { labelled, t } from '../../shared/catalogue/t';
import { isolated } from '../../shared/controls/typed-text';
import { GameWindow } from '../session/game-window';
import { buttonRow, readable } from '../system7/controls';
import { cardFan } from '../widgets/cards';
import './about.css';

@customElement('vb-about')
export default class AboutWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 440 };

  get heading(): string {
    return t('command-about');
  }

  protected content(): TemplateResult {
    const { registeredTo, largePrint } = this.session.settings;
    const text = html`<div class="banner">
        <div aria-hidden="true">${cardFan(['As', 'Jh'], { room: 100, largePrint })}</div>
        <div>
          <h2>${t('common-game')}</h2>
          <p>${t('shareware-version', { version })}</p>
          <p>
            ${registeredTo ? t('shareware-registered', { name: isolated(shownName(registeredTo)) }) : t('shareware-unregistered')}
          </p>
        </div>
      </div>
      <p>${t('shareware-sources')}</p>
      <p>${t('shareware-fonts')}</p>`;
    return html`${readable(t('shareware-credits'), text, { autofocus: true })}
      <div class="padded">
        ${buttonRow({ ...labelled('shareware-ok'), isDefault: true, press: () => this.close() })}
      </div>`;
  }
}
