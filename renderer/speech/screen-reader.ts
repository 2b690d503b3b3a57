import type { Platform } from '../session/platform';

interface Notifier {
  ariaNotify?: (text: string, options: { priority: 'high' | 'normal' }) => void;
}

const PAGE_SETTLES_MS = 800;

/** Hands text to whichever screen reader is running. With none, nothing is heard. */
export class ScreenReader {
  /** A live region is silent when it has just been made, so this one is always on the page. */
  readonly region = Object.assign(document.createElement('div'), {
    id: 'announcement',
    className: 'unseen',
    role: 'alert',
  });
  private held: string[] | null = null;
  private padding = '';

  constructor(private readonly platform: Platform) {}

  /** A screen reader forgets what it is told while it is still announcing the page, so the opening words wait. */
  waitForPage(): void {
    this.held = [];
    setTimeout(() => {
      const text = this.held?.join(' ');
      this.held = null;
      if (text) this.tell(text, false);
    }, PAGE_SETTLES_MS);
  }

  tell(text: string, interrupt: boolean): void {
    if (this.held) {
      this.held = interrupt ? [text] : [...this.held, text];
      return;
    }
    const page: Notifier & HTMLElement = document.body;
    // VoiceOver can drop a notification, so macOS gets a new node in the alert region.
    if (page.ariaNotify && this.platform !== 'mac')
      return page.ariaNotify(this.varied(text), { priority: interrupt ? 'high' : 'normal' });
    // It keeps only the last of two quick messages.
    this.region.textContent = this.varied(interrupt ? text : `${this.region.textContent.trim()} ${text}`);
  }

  /** Orca drops a text that is the same as the last one added to the page, even if that was in the log. */
  private varied(text: string): string {
    this.padding = this.padding === '\u00a0' ? '\u00a0\u00a0' : '\u00a0';
    return text + this.padding;
  }
}
