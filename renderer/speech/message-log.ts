import { render } from 'lit';
import type { Words } from '../../shared/catalogue/words';
import { focusFirstOf } from '../system7/focus';
import { takes, type IntentHandler } from '../system7/intents';

const KEPT = 50;

/** The latest messages as text. It is kept by hand, because Lit's `repeat` leaves a node behind for each that goes. */
export class MessageLog {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), {
    className: 'messages prose',
    role: 'log',
    ariaLive: 'off',
    tabIndex: 0,
    onfocus: () => this.element.lastElementChild?.scrollIntoView(),
  });
  readonly all: Words[] = [];

  private cameFrom: Element | null = null;

  constructor(private readonly leave: () => void) {
    const goBack: IntentHandler = (intent) => {
      if (intent === 'back') leave();
      return intent === 'back';
    };
    this.element.addEventListener('intent', takes(goBack));
  }

  /** To the newest message, which a braille display then shows, or back to where the player was. */
  visit(): void {
    if (!this.element.matches(':focus-within')) {
      this.cameFrom = document.activeElement;
      focusFirstOf(this.element.lastElementChild, this.element);
    } else if (!focusFirstOf(this.cameFrom)) this.leave();
  }

  add(text: Words): void {
    render(
      text,
      this.element.appendChild(
        Object.assign(document.createElement('p'), { tabIndex: -1, lang: document.documentElement.lang }),
      ),
    );
    if (this.all.push(text) <= KEPT) return;
    this.all.shift();
    if (this.element.firstElementChild?.matches(':focus')) this.element.focus();
    this.element.firstElementChild?.remove();
  }
}
