import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { buttonRow } from '../mac/controls';
import { message } from '../mac/icons';
import { GameWindow } from '../session/game-window';
import './window.css';

const KEPT = 4;

/** News of a fault. It takes no focus, so a key that was meant for the table cannot dismiss it unread. */
export class NoticeWindow extends GameWindow {
  readonly heading = 'Notice';
  readonly kind = 'palette';
  protected readonly size = { width: 236 };
  protected override readonly anchor = [1, 0] as const;
  @state() private notices: string[] = [];

  add(notice: string): void {
    this.notices = [...this.notices.filter((each) => each !== notice), notice].slice(-KEPT);
  }

  protected content(): TemplateResult {
    return html`<div class="padded">
      ${this.notices.map((notice) => message('caution', notice))}
      ${buttonRow({ label: 'OK', help: 'Puts this notice away. So does Esc.', press: () => this.close() })}
    </div>`;
  }
}
