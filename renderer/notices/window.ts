import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { labelled, t } from '../../shared/catalogue/t';
import { GameWindow } from '../session/game-window';
import { buttonRow } from '../system7/controls';
import { message } from '../system7/icons';
import './window.css';

const KEPT = 4;

/** News of a fault. It takes no focus, so a key that was meant for the table cannot dismiss it unread. */
@customElement('vb-notice')
export class NoticeWindow extends GameWindow {
  readonly kind = 'palette';
  protected readonly size = { width: 236 };
  protected override readonly anchor = [1, 0] as const;
  @state() private notices: string[] = [];

  get heading(): string {
    return t('notice-heading');
  }

  add(notice: string): void {
    this.notices = [...this.notices.filter((each) => each !== notice), notice].slice(-KEPT);
  }

  protected content(): TemplateResult {
    return html`<div class="padded">
      ${this.notices.map((notice) => message('caution', notice))}
      ${buttonRow({ ...labelled('notice-ok'), press: () => this.close() })}
    </div>`;
  }
}
