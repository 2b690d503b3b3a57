import { sentences } from '../words/sentences';
import { frontGameWindow } from './game-window';
import type { Session } from './session';
import type { InputStyle } from './store';

type Ways = Record<InputStyle, string>;

export const STEPPING: Ways = {
  keys: 'Up and Down Arrow step through it',
  gestures: 'Swipe down or up to step through it',
};

/** How to work each kind of control. The first that fits is the one. */
const CONTROLS: [selector: string, ways: Ways][] = [
  [
    '.menu-title',
    {
      keys: 'Down Arrow opens it. Left and Right Arrow go to the other menus. Escape leaves them',
      gestures: 'Double tap to open it. Swipe right or left for the other menus',
    },
  ],
  [
    '.menu-item',
    {
      keys: 'Enter chooses it. Up and Down Arrow go to the others. Escape leaves the menus',
      gestures: 'Double tap to choose it. Swipe right or left for the others',
    },
  ],
  ['[type=checkbox]', { keys: 'Space changes it', gestures: 'Double tap to change it' }],
  ['button', { keys: 'Space presses it', gestures: 'Double tap to press it' }],
  [
    'select, [type=range], [data-steps]',
    { keys: 'Up and Down Arrow change it', gestures: 'Swipe up or down to change it' },
  ],
  ['input', { keys: 'Type here', gestures: 'You can leave this as it is' }],
  [
    '[role=option]',
    {
      keys: 'Up and Down Arrow choose, and Enter goes on',
      gestures: 'Swipe down or up to choose, and double tap to go on',
    },
  ],
  [
    '[role=grid] *',
    {
      keys: 'The arrow keys move from cell to cell',
      gestures: 'Swipe any way to move from cell to cell, until the row ends',
    },
  ],
  ['[role=document], [role=log]', STEPPING],
];

const IN_WINDOW: Ways = {
  keys: 'Tab goes to the other controls. Escape closes the window',
  gestures: 'Swipe right or left for the other controls. To close the window, swipe down with 2 fingers',
};
const IN_MENUS: Ways = { keys: '', gestures: 'To go back, swipe down with 2 fingers' };

/** How to work whatever has the focus in a menu or a window, and how to get away from it. */
export function howToWork(session: Session, style: InputStyle): string {
  const own = frontGameWindow(session)?.hint?.(style);
  const [, ways] = CONTROLS.find(([selector]) => document.activeElement?.matches(selector)) ?? [];
  return own ?? sentences(ways?.[style], (session.mac.menuBar.hasFocus ? IN_MENUS : IN_WINDOW)[style]);
}
