import { effect, untracked } from '@lit-labs/preact-signals';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { t } from '../../shared/catalogue/t';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { slice } from '../session/slice';

/** How far an old history has been imported. It sits over the shoe, clear of the cards. */
@customElement('vb-import')
class ImportPalette extends GameWindow {
  readonly kind = 'palette';
  protected readonly size = { width: 164 };
  protected override readonly anchor = [1, 0] as const;

  get heading(): string {
    return t('record-importing');
  }

  protected content(): TemplateResult {
    const percent = Math.floor((this.session.store.importing.value ?? 1) * 100);
    return html`<div class="padded">
      <p class="note" data-describes>${t('record-importing.progress', { percent })}</p>
      <div
        class="progress-bar"
        role="progressbar"
        aria-label=${t('record-importing.bar')}
        aria-valuenow=${percent}
        .style=${`--share:${percent}%`}
      ></div>
    </div>`;
  }
}

/** A short history is in before there is any progress to tell of, and then nothing is shown or said. */
export function followImport(session: Session): void {
  const { store, speech, mac } = session;
  const underWay = slice(() => (store.importing.value ?? 0) > 0);
  let told = false;
  effect(() => {
    if (underWay() === told) return;
    told = !told;
    untracked(() => {
      if (told) session.open(ImportPalette, { focus: false });
      else mac.windows.find(ImportPalette)?.close();
      speech.follow(t(told ? 'record-importing.begun' : 'record-importing.done'));
    });
  });
}
