import type { Page } from 'playwright';

// As text, because the compiler's helpers do not exist in the page.
const WALK = `async (tag) => {
  const window = document.querySelector(tag);
  // Back does the close box's work, and the zoom box is for the eye.
  const CONTROLS = ':is(button, input, select, textarea, a[href], [tabindex]):not(dialog, h3, .title-box)';
  const reached = new Set([document.activeElement]);
  const faults = new Set();
  const named = (element) => element.outerHTML.replace(/<!--.*?-->/g, '').slice(0, 120);
  const send = async (intent) => {
    const [from, said] = [document.activeElement, heard.length];
    from.dispatchEvent(new CustomEvent('intent', { detail: intent, bubbles: true, cancelable: true }));
    const to = document.activeElement;
    if (to === from) return false;
    for (let waits = 0; heard.length === said && waits < 5000; waits++) await new Promise((go) => setTimeout(go, 1));
    const name = to.ariaLabel ?? (to.labels?.[0] ?? to.querySelector('.unseen') ?? to).textContent;
    const words = heard.slice(said).map(({ text }) => text).join(' ');
    const [word] = name.toLowerCase().match(/[a-z]+|^[0-9]+$/) ?? [];
    if (!word || !words.toLowerCase().includes(word)) faults.add('No spoken name: ' + named(to));
    reached.add(to);
    return true;
  };
  const goRound = async () => {
    const start = document.activeElement;
    for (let steps = 0; steps < 200 && (await send('next')) && document.activeElement !== start; steps++)
      if (!reached.has(document.activeElement.parentElement)) await goThrough();
    for (const control of window.querySelectorAll(CONTROLS))
      if (!reached.has(control) && control.checkVisibility() && !control.matches('[role=option], td'))
        faults.add('Out of reach: ' + named(control));
  };
  const goThrough = async () => {
    const focus = document.activeElement;
    if (!focus.matches('[role=option], td')) return;
    reached.add(focus.parentElement);
    while (await send('more'));
    do {
      if (!focus.matches('td')) await goRound();
      else {
        while (await send('left'));
        while (await send('right'));
      }
    } while (await send('less'));
  };
  await goThrough();
  await goRound();
  for (const item of window.querySelectorAll('[role=option], td[tabindex]'))
    if (!reached.has(item)) faults.add('Out of reach: ' + named(item));
  return [...faults];
}`;

/** Goes to every control of the window that has the focus. Gives those that it missed, or that the own voice did not name. */
export const walkByIntents = (page: Page, tag: string): Promise<string[]> =>
  page.evaluate(`(${WALK})('${tag}')`);
