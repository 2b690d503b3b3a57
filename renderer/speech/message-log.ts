import { takes, type IntentHandler } from '../mac/intents';

const KEPT = 50;

/** The latest messages as text. It is kept by hand, because Lit's `repeat` leaves a node behind for each that goes. */
export class MessageLog {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), {
    className: 'messages prose',
    role: 'log',
    ariaLabel: 'Messages',
    ariaLive: 'off',
    tabIndex: 0,
    onfocus: () => this.element.lastElementChild?.scrollIntoView(),
  });

  constructor(leave: () => void) {
    const goBack: IntentHandler = (intent) => {
      if (intent === 'back') leave();
      return intent === 'back';
    };
    this.element.addEventListener('intent', takes(goBack));
  }

  all(): string[] {
    return [...this.element.children].map(({ textContent }) => textContent);
  }

  add(text: string): void {
    this.element.append(Object.assign(document.createElement('p'), { textContent: text }));
    if (this.element.childElementCount > KEPT) this.element.firstElementChild?.remove();
  }
}
