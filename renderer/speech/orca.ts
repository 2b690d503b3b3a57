import { t } from '../../shared/catalogue/t';
import { TEXTS } from './text-stepping';

function annotateForOrca(): void {
  for (const text of document.querySelectorAll(`:is(${TEXTS})[tabindex]:not([aria-description])`)) {
    text.ariaDescription = t('input-on-text', { style: 'keys' });
    text.toggleAttribute('data-for-orca', true);
  }
  // Orca would read out every pop-up menu in a new window, unless each is on a page of its own.
  for (const field of document.querySelectorAll('label:has(> select)')) field.role ??= 'document';
}

/**
 * Orca takes the table for a page of its own, and neither speaks nor changes mode when the focus crosses its
 * edge: alerts would open in silence, and browse mode would swallow the game's keys afterwards. Inside one
 * outer application it follows every move. That must be there when Orca first looks, which may be at any time.
 */
export class OrcaFrame {
  isListening = false;

  constructor(private readonly element: HTMLElement) {
    element.role = 'application';
  }

  /** Named any sooner, while it was empty, it would be read as plain text. */
  name(): void {
    this.element.ariaLabel = t('speech-game-frame');
  }

  /** For a new language. */
  describeAgain(): void {
    for (const text of document.querySelectorAll('[data-for-orca]')) text.ariaDescription = null;
    if (this.isListening) annotateForOrca();
  }

  /** Orca stays in focus mode, so it needs texts stepped through. */
  noteListener(): void {
    if (this.isListening) return;
    this.isListening = true;
    annotateForOrca();
    new MutationObserver(annotateForOrca).observe(this.element, { childList: true, subtree: true });
  }
}
