import type { Platform } from '../../shared/controls/platform';
import { keyboardLayout } from '../system7/keyboard-layout';

type Keystroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'
>;

/** The key as the command table names it, or null for a combination that the game leaves alone. */
export function keyOf(event: Keystroke, platform: Platform, layout = keyboardLayout): string | null {
  const { code } = event;
  const mac = platform === 'mac';
  const altGraph = event.getModifierState('AltGraph');
  const [mod, other] = mac ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
  const key = layout.characterOf(event);
  const name = key.length === 1 ? key.toUpperCase() : key;
  if (mac && event.ctrlKey && event.metaKey && name === 'F') return 'F11';
  if (!altGraph && (other || event.altKey)) return null;
  if (!altGraph && mod) return `Mod+${name === '+' ? '=' : name}`;
  // The key's place decides here too, since AZERTY gives its digits only with Shift. It has no other minus key.
  // Nor has a German one another equals sign, or a Russian one another question mark.
  return (!'-=?'.includes(name) && /^Digit(\d)$/.exec(code)?.[1]) || name;
}
