import { spokenSign } from '../words/signs';

const NAMES: Record<string, string> = {
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  ' ': 'Space',
};

/** As it is written in menus and help. */
export const keyName = (key: string, mac = false): string =>
  NAMES[key] ?? key.replace('Mod', mac ? 'Command' : 'Ctrl');

/** As it is said: "Up" alone might be a swipe. */
export const spokenKeyName = (key: string): string =>
  key.startsWith('Arrow') ? `${keyName(key)} Arrow` : spokenSign(keyName(key));

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'>;

/** The key as the command table names it, or null for a combination that the game leaves alone. */
export function keyOf(event: Keystroke, mac: boolean): string | null {
  const { key, code } = event;
  const altGraph = event.getModifierState('AltGraph');
  const [mod, other] = mac ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
  if (mac && event.ctrlKey && event.metaKey && code === 'KeyF') return 'F11';
  // Alphabets other than Latin have no H or S, so there the key's place decides.
  const letter = /^[^\P{L}\p{sc=Latin}]$/u.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  const name = letter ?? (key.length === 1 ? key.toUpperCase() : key);
  if (!altGraph && (other || event.altKey)) return null;
  if (!altGraph && mod) return `Mod+${name === '+' ? '=' : name}`;
  // The key's place decides here too, since AZERTY gives its digits only with Shift. It has no other minus key.
  return (name !== '-' && /^Digit([1-6])$/.exec(code)?.[1]) || name;
}
