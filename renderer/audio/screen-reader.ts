import { IS_MAC } from '../app/platform';

interface Notifier {
  ariaNotify?: (text: string, options: { priority: 'high' | 'normal' }) => void;
}

/** Hands text to whichever screen reader is running. With none, nothing is heard. */
export function tellScreenReader(text: string, interrupt: boolean): void {
  const page: Notifier & HTMLElement = document.body;
  // VoiceOver can drop a notification, so macOS gets a new node in a permanent alert region.
  if (page.ariaNotify && !IS_MAC) return page.ariaNotify(text, { priority: interrupt ? 'high' : 'normal' });
  const region = document.getElementById('announcement');
  if (!region) return;
  // It keeps only the last of two quick messages, and says the same text only once.
  const next = interrupt ? text : `${region.textContent} ${text}`;
  region.textContent = next === region.textContent ? `${next}\u00a0` : next;
}
