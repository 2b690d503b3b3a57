import { STEPPING_HINT, TEXTS } from './text-stepping';

function annotateForOrca(): void {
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
export function makePageAnApplication(): void {
  document.body.role = 'application';
}

export function makePageADocument(): void {
  document.body.removeAttribute('role');
}

/** Once a screen reader is known to be listening. Orca stays in focus mode, so it needs texts stepped through. */
export function describePageToOrca(): void {
  // Named any sooner, while it was empty, it would be read as plain text.
  document.body.ariaLabel = 'Game';
  annotateForOrca();
  new MutationObserver(annotateForOrca).observe(document.body, { childList: true, subtree: true });
}
