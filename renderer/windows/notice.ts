import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Notice } from '../../shared/notices';
import { noticeText } from '../notices/words';
import { say } from '../audio/announcer';
import { buttonRow } from '../mac/controls';
import { message } from '../mac/icons';
import { MacWindow } from '../mac/window';
import { openWindow } from '../mac/window-stack';

const KEPT = 4;

/** News of a fault. It takes no focus, so a key that was meant for the table cannot dismiss it unread. */
@customElement('vb-notice')
export class NoticeWindow extends MacWindow {
  readonly heading = 'Notice';
  readonly kind = 'palette';
  protected readonly size = { width: 420 };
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

export function showNotice(news: Notice): void {
  const notice = noticeText(news);
  openWindow(NoticeWindow, { focus: false }).add(notice);
  say(notice, { follows: true });
}
