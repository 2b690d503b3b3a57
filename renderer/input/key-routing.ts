import { COMMANDS, type CommandId } from '../../shared/controls/commands';
import { EDITS } from '../../shared/ipc/shell';
import type { Intent } from '../system7/intents';
import { commandAmong, commandForShortcut, usesOf } from './bindings';

/** What has the focus. A `control` is a slider or a pop-up menu, and an `openPopUp` is that menu's open list. */
export type FocusPlace =
  'table' | 'tableButton' | 'menu' | 'textField' | 'control' | 'openPopUp' | 'button' | 'window';

export interface Keystroke {
  /** As the command table names it. */
  key: string;
  shift: boolean;
  repeat: boolean;
}

export interface KeyContext {
  place: FocusPlace;
  /** The window in front has its own use for this key. */
  claimed: boolean;
  /** The table's commands that work from that window. */
  passed: readonly CommandId[];
  /** A dialog waits for main's answer, or a window for its code. */
  holding: boolean;
  /** The key is spelling a choice in a pop-up menu. */
  spells: boolean;
  /** The window in front is one that is looked at during play. */
  forPlay: boolean;
}

/** A key for the table is given its meaning only in its turn, since the keys before it may change the phase. */
export type Route =
  | { to: 'browser' | 'nowhere' | 'table' | 'window' | 'pastWindow' }
  | { to: 'command'; id: CommandId }
  | { to: 'intent'; intent: Intent };

const BROWSER: Route = { to: 'browser' };
const STEPS: Record<string, Intent> = { ArrowUp: 'more', ArrowDown: 'less', Home: 'first', End: 'last' };

export function intentOf({ key, shift }: Keystroke, place: FocusPlace): Intent | undefined {
  if (key === 'Escape' || key === 'Mod+.') return place === 'menu' ? 'leave' : 'back';
  if (place === 'menu' && (key === 'Enter' || key === ' ')) return 'press';
  if (key === 'Tab') return place === 'menu' ? 'leave' : shift ? 'previous' : 'next';
  if (key === 'Enter') return place === 'button' ? undefined : 'accept';
  if (place === 'textField' && key.startsWith('Arrow')) return STEPS[key];
  // The browser works its own controls in the way that screen readers expect.
  return place === 'textField' || place === 'control' ? undefined : STEPS[key];
}

/** Whether a key in a window is one of the table's that the window has no use for. The arrows are always the window's. */
function isTablesKey(key: string, { place, spells, forPlay }: KeyContext): boolean {
  if (place === 'textField' || spells) return false;
  // In a menu, a letter or a digit spells an item.
  if (place === 'menu')
    return /^[^\p{L}\p{N} ]$/u.test(key) && usesOf({ key }).some(({ id }) => COMMANDS[id].overDialog);
  const isFree =
    key.length === 1 || (forPlay && (key === 'Backspace' || (key === 'Enter' && place === 'window')));
  // Beside the table, too, any character may be typed ahead.
  return isFree && (usesOf({ key }).length > 0 || (forPlay && key !== ' '));
}

function routeOnce(keystroke: Keystroke, situation: KeyContext): Route {
  const { place, claimed, passed, holding } = situation;
  const { key } = keystroke;
  // It stands for the menu key, on keyboards that have none.
  if (key === 'F10' && keystroke.shift && place === 'textField') return BROWSER;
  const shortcut = commandForShortcut(key);
  if (holding && !shortcut) return { to: 'table' };
  if (claimed) return { to: 'window' };
  if (shortcut === 'undo' || (holding && shortcut)) return { to: 'command', id: shortcut };
  if (shortcut)
    return (EDITS as readonly string[]).includes(shortcut) ? BROWSER : { to: 'command', id: shortcut };
  if (place === 'openPopUp' || (place === 'tableButton' && (key === 'Enter' || key === ' '))) return BROWSER;
  // Any character may be typed ahead for a window that is about to open.
  if (place === 'table' || place === 'tableButton')
    return key.length === 1 || usesOf({ key }).length > 0 ? { to: 'table' } : BROWSER;
  const id = place === 'textField' ? undefined : commandAmong(passed, { key });
  if (id) return { to: 'command', id };
  if (isTablesKey(key, situation)) return { to: 'pastWindow' };
  const intent = intentOf(keystroke, place);
  return intent ? { to: 'intent', intent } : BROWSER;
}

/** Where a key goes. One that is held down may move about, but does nothing twice. */
export function routeKey(keystroke: Keystroke, situation: KeyContext): Route {
  const route = routeOnce(keystroke, situation);
  if (!keystroke.repeat) return route;
  const { key } = keystroke;
  if (key === 'Mod+Z' && situation.place === 'textField') return route;
  const presses =
    key === 'Enter' ||
    key === 'Escape' ||
    (key === ' ' && situation.place !== 'textField' && situation.place !== 'window');
  return presses || (route.to !== 'browser' && route.to !== 'intent') ? { to: 'nowhere' } : route;
}
