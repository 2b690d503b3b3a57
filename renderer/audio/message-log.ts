import { focusMainWindow } from '../mac/window-stack';

const KEPT = 50;

/** The latest messages as text. It is kept by hand, because Lit's `repeat` leaves a node behind for each that goes. */
export const messageLog: HTMLElement = Object.assign(document.createElement('div'), {
  className: 'messages prose',
  role: 'log',
  ariaLabel: 'Messages',
  ariaLive: 'off',
  tabIndex: 0,
  onfocus: () => messageLog.lastElementChild?.scrollIntoView(),
  onkeydown: ({ key }: KeyboardEvent) => void (key === 'Escape' && focusMainWindow()),
});

export const loggedMessages = (): string[] => [...messageLog.children].map(({ textContent }) => textContent);

export function logMessage(text: string): void {
  messageLog.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (messageLog.childElementCount > KEPT) messageLog.firstElementChild?.remove();
}
