import { untracked } from '@lit-labs/preact-signals';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Progress } from '../../shared/progress';
import { buttonRow, type Button } from '../mac/controls';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import './challenge.css';

export type Known = Progress & { today: string };

/** A window onto the player's progress, which keeps up with the table. */
export abstract class ProgressWindow extends GameWindow {
  readonly kind = 'document';
  @state() protected progress: Known;

  constructor(session: Session, progress: Known) {
    super(session);
    this.progress = progress;
  }

  override attach(): void {
    super.attach();
    const { stage } = this.session;
    this.whileOpen(() => {
      if (stage.still.view.phase !== 'playing') untracked(() => this.session.inBackground(this.reload()));
    });
  }

  protected buttons(...buttons: Button[]): TemplateResult {
    return html`<div class="padded">${buttonRow(...buttons)}</div>`;
  }

  protected get okButton(): Button {
    return { label: 'OK', help: 'Closes this window.', isDefault: true, press: () => this.close() };
  }

  private async reload(): Promise<void> {
    const progress = await this.session.ask.progress();
    this.session.stage.whenLevel(() => (this.progress = progress));
  }
}

export async function openWithProgress(
  session: Session,
  type: new (session: Session, progress: Known) => ProgressWindow,
): Promise<void> {
  const { windows } = session.mac;
  windows.show(windows.find(type) ?? new type(session, await session.ask.progress()));
}
