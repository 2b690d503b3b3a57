import { untracked } from '@lit-labs/preact-signals';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Progress } from '../../shared/career/progress';
import { labelled } from '../../shared/catalogue/t';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { buttonRow, type Button } from '../system7/controls';
import './challenge.css';

export type DatedProgress = Progress & { today: string };

/** A window onto the player's progress, which keeps up with the table. */
export abstract class ProgressWindow extends GameWindow {
  readonly kind = 'document';
  @state() protected progress: DatedProgress;

  constructor(session: Session, progress: DatedProgress) {
    super(session);
    this.progress = progress;
  }

  override attach(): void {
    super.attach();
    const { stage, store } = this.session;
    this.whileOpen(() => {
      const isNewDay = store.today.value !== '' && store.today.value !== untracked(() => this.progress.today);
      if (isNewDay || stage.still.view.phase !== 'playing')
        untracked(() => this.session.inBackground(this.reload()));
    });
  }

  protected buttons(...buttons: Button[]): TemplateResult {
    return html`<div class="padded">${buttonRow(...buttons)}</div>`;
  }

  protected get okButton(): Button {
    return { ...labelled('challenge-ok'), isDefault: true, press: () => this.close() };
  }

  private async reload(): Promise<void> {
    const progress = await this.session.ask.progress();
    this.session.stage.whenLevel(() => (this.progress = progress));
  }
}
