import type { BrowserWindow } from 'electron';
import type { Pushes } from '../../shared/ipc/contract';
import type { Notice } from '../../shared/notices';
import { bringForward, openWindow } from './window';

/** The game's one window as main sees it. It holds notices back until a page is there to show them. */
export class Page {
  private current: BrowserWindow | undefined;
  private listening = false;
  private notices: Notice[] = [];

  /** Opened again if need be: on macOS the app outlives it. */
  get window(): BrowserWindow {
    if (this.current) return this.current;
    this.current = openWindow(() => {
      this.listening = false;
      this.notify({ code: 'windowRedrawn' });
    });
    this.current.on('closed', () => {
      this.current = undefined;
      this.listening = false;
    });
    return this.current;
  }

  show(): void {
    bringForward(this.window);
  }

  /** Called when the page starts. Gives the notices that were waiting for it. */
  connect(): Notice[] {
    this.listening = true;
    return this.notices.splice(0);
  }

  get isListening(): boolean {
    return this.listening;
  }

  push<Name extends keyof Pushes>(name: Name, payload: Pushes[Name]): void {
    if (this.listening) this.current?.webContents.send(name, payload);
  }

  notify(notice: Notice): void {
    if (this.listening) this.push('notice', notice);
    else this.notices.push(notice);
  }
}
