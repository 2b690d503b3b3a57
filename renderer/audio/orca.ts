import { settings } from '../app/state';
import { STEPPING_HINT, stepThroughText, TEXTS } from './focus-reader';

function annotate(): void {
  for (const text of document.querySelectorAll(`:is(${TEXTS})[tabindex]`))
    text.ariaDescription ??= STEPPING_HINT;
  // Orca would read out every pop-up menu in a new window, unless each is on a page of its own.
  for (const field of document.querySelectorAll('label:has(> select)')) field.role ??= 'document';
}

/**
 * Orca takes the table for a page of its own, and neither speaks nor changes mode when the focus crosses its
 * edge: alerts would open in silence, and browse mode would swallow the game's keys afterwards. Inside one
 * outer application it follows every move. That must be there before the page has loaded, when Orca picks
 * its mode, and so before we know whether anyone is listening.
 */
export function expectOrca(): void {
  document.body.role = 'application';
}

/** Orca now stays in focus mode, so the game steps through texts for it. */
export function suitOrca(listening: boolean): void {
  if (!listening) return document.body.removeAttribute('role');
  // Named any sooner, while it was empty, it would be read as plain text.
  document.body.ariaLabel = 'Game';
  annotate();
  new MutationObserver(annotate).observe(document.body, { childList: true, subtree: true });
  document.addEventListener('keydown', (event) => settings().ownVoice || stepThroughText(event));
}
