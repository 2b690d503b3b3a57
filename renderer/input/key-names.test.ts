import { expect, test } from 'vitest';
import { keyOf } from './key-names';

test.each([
  ['either case', { key: 'h', code: 'KeyH' }, 'H'],
  ['Dvorak goes by the letter', { key: 'h', code: 'KeyJ' }, 'H'],
  ['Cyrillic goes by the place', { key: 'р', code: 'KeyH' }, 'H'],
  ['AZERTY digits, unshifted', { key: 'é', code: 'Digit2' }, '2'],
  ['the keypad', { key: '3', code: 'Numpad3' }, '3'],
  ['the keypad as arrows', { key: 'ArrowDown', code: 'Numpad2' }, 'ArrowDown'],
  ['Ctrl', { key: 'w', code: 'KeyW', ctrlKey: true }, 'Mod+W'],
  ['Alt is left to the system', { key: 'h', code: 'KeyH', altKey: true }, null],
  ['AltGr is only a shift', { key: '?', code: 'KeyW', ctrlKey: true, altKey: true, altGraph: true }, '?'],
])('%s', (_, event, name) => {
  expect(keyOf({ ...event, getModifierState: () => Boolean(event.altGraph) }, false)).toBe(name);
});

test('on a Mac, Command is the modifier and Ctrl is left to VoiceOver', () => {
  const press = (held) => keyOf({ key: 'w', code: 'KeyW', ...held, getModifierState: () => false }, true);
  expect([press({ metaKey: true }), press({ ctrlKey: true })]).toEqual(['Mod+W', null]);
});
