import { IS_MAC } from '../app/platform';

interface Notifier {
  ariaNotify?: (text: string, options: { priority: 'high' | 'normal' }) => void;
}

const PAGE_SETTLES_MS = 800;

let held: string[] | null = null;
let padding = '';

/** Orca drops a text that is the same as the last one added to the page, even if that was in the log. */
function varied(text: string): string {
  padding = padding === '\u00a0' ? '\u00a0\u00a0' : '\u00a0';
  return text + padding;
}

/** A screen reader forgets what it is told while it is still announcing the page, so the opening words wait. */
export function waitForScreenReader(): void {
  held = [];
  setTimeout(() => {
    const text = held?.join(' ');
    held = null;
    if (text) tellScreenReader(text, false);
  }, PAGE_SETTLES_MS);
}

/** Hands text to whichever screen reader is running. With none, nothing is heard. */
export function tellScreenReader(text: string, interrupt: boolean): void {
  if (held) {
    held = interrupt ? [text] : [...held, text];
    return;
  }
  const page: Notifier & HTMLElement = document.body;
  // VoiceOver can drop a notification, so macOS gets a new node in a permanent alert region.
  if (page.ariaNotify && !IS_MAC)
    return page.ariaNotify(varied(text), { priority: interrupt ? 'high' : 'normal' });
  const region = document.getElementById('announcement');
  // It keeps only the last of two quick messages.
  if (region) region.textContent = varied(interrupt ? text : `${region.textContent.trim()} ${text}`);
}
