import { afterEach, expect, test } from 'vitest';
import english from '../catalogue/en';
import { t } from '../catalogue/t';
import { bindingsOf, CHANGEABLE, clashWith, useKeys, withKey } from './keys';

afterEach(() => useKeys({}));

const keysOf = (id) => bindingsOf(id).flatMap(({ keys = [] }) => keys);

test('a chosen key takes the place of the first, in messages too, and frees it for another command', () => {
  expect(t('guide-offer')).toContain('Press W for');
  expect(clashWith('guidedHand', 'H')).toBe('hit');
  useKeys(withKey('hit', '/'));
  useKeys(withKey('guidedHand', 'H'));
  expect([keysOf('hit'), keysOf('guidedHand'), clashWith('stand', 'W')]).toEqual([
    ['/', 'ArrowRight'],
    ['H'],
    undefined,
  ]);
  expect(t('guide-offer')).toContain('Press H for');
  expect(withKey('guidedHand', 'W')).toEqual({ hit: '/' });
});

test('a saved choice wins over a key that is usually for something else', () => {
  useKeys({ hit: '8' });
  expect([keysOf('hit'), keysOf('nextHand')]).toEqual([['8', 'ArrowRight'], []]);
});

test('the catalogue names each key by its command', () => {
  const text = Object.values(english.sources).join('\n');
  const named = [...text.matchAll(/KEY\("(\w+)"\)/g)].map(([, id]) => id);
  expect([named.length > 0, named.filter((id) => !CHANGEABLE.includes(id))]).toEqual([true, []]);
  expect(text.match(/\b[Pp]ress [A-Z]\b|the [A-Z] key/g)).toBeNull();
});
