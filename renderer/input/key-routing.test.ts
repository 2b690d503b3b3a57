import { expect, test } from 'vitest';
import { routeKey } from './key-routing';

function route(key, place, { shift = false, repeat = false, ...situation } = {}) {
  const { to, id, intent } = routeKey(
    { key, shift, repeat },
    { place, claimed: false, passed: [], holding: false, ...situation },
  );
  return id ?? intent ?? to;
}

test.each([
  ['H', 'table', 'table'],
  ['Enter', 'table', 'table'],
  ['Escape', 'table', 'table'],
  ['7', 'table', 'table'],
  ['Tab', 'table', 'browser'],
  ['H', 'tableButton', 'table'],
  ['Enter', 'tableButton', 'browser'],
  [' ', 'tableButton', 'browser'],
  ['H', 'window', 'pastWindow'],
  ['C', 'button', 'pastWindow'],
  ['2', 'control', 'pastWindow'],
  ['§', 'window', 'browser'],
  ['H', 'openPopUp', 'browser'],
  ['Enter', 'window', 'accept'],
  ['H', 'textField', 'browser'],
  ['H', 'menu', 'browser'],
  ['Enter', 'textField', 'accept'],
  ['Enter', 'button', 'browser'],
  ['Enter', 'menu', 'press'],
  ['Escape', 'textField', 'back'],
  ['Mod+.', 'button', 'back'],
  ['Escape', 'openPopUp', 'browser'],
  ['Tab', 'window', 'next'],
  ['Tab', 'menu', 'leave'],
  ['Escape', 'menu', 'leave'],
  ['ArrowUp', 'textField', 'more'],
  ['ArrowLeft', 'textField', 'browser'],
  ['ArrowDown', 'window', 'less'],
  ['ArrowDown', 'control', 'browser'],
  ['Home', 'textField', 'browser'],
  ['F1', 'textField', 'help'],
  ['Mod+N', 'table', 'newGame'],
  ['Mod+Z', 'table', 'undo'],
  ['Mod+C', 'textField', 'browser'],
])('%j with the focus on a %s goes to %s', (key, place, to) => expect(route(key, place)).toBe(to));

test('a window for use during play passes on Enter and what is typed ahead, and keeps its own keys', () => {
  const beside = (key, place = 'window') => route(key, place, { forPlay: true });
  for (const key of ['S', 'Enter', 'Backspace', '7']) expect(beside(key)).toBe('pastWindow');
  expect([beside('ArrowDown'), beside('Escape'), beside(' '), beside('Enter', 'button')]).toEqual([
    'less',
    'back',
    'browser',
    'browser',
  ]);
});

test('a pop-up menu keeps the letters that spell a choice', () =>
  expect(route('B', 'control', { spells: true })).toBe('browser'));

test('Shift turns Tab round', () => expect(route('Tab', 'button', { shift: true })).toBe('previous'));

test('a key that is held moves on, but never plays, presses or closes twice', () => {
  const held = (key, place) => route(key, place, { repeat: true });
  expect([held('ArrowDown', 'window'), held('Tab', 'button'), held(' ', 'textField')]).toEqual([
    'less',
    'next',
    'browser',
  ]);
  for (const [key, place] of [
    ['H', 'table'],
    ['H', 'window'],
    ['Enter', 'button'],
    [' ', 'tableButton'],
    ['Escape', 'window'],
    ['Mod+W', 'window'],
  ])
    expect(held(key, place)).toBe('nowhere');
});

test('a window gets the keys that it claims, even a shortcut', () => {
  expect(['S', 'Mod+N'].map((key) => route(key, 'window', { claimed: true }))).toEqual(['window', 'window']);
});

test('a command that a window passes on is not taken from a text field', () => {
  const passed = ['curtain'];
  expect([route('Z', 'button', { passed }), route('Z', 'textField', { passed })]).toEqual([
    'curtain',
    'browser',
  ]);
});

test('keys typed while a dialog waits for main are kept for what comes next', () => {
  expect(['2', 'Enter', 'F1'].map((key) => route(key, 'textField', { holding: true }))).toEqual([
    'table',
    'table',
    'help',
  ]);
});
