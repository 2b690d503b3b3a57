import { describe, expect, test } from 'vitest';
import { countOf, drawCards, parseCount, working } from './counting';

describe('counting', () => {
  test.each([
    ['3', 3],
    [' +3 ', 3],
    ['-12', -12],
    ['− 2', -2],
    ['Minus 4', -4],
    ['-0', 0],
    ['５', 5],
  ])('%j is read as %d', (typed, value) => expect(parseCount(typed)).toEqual({ ok: true, value }));

  test.each(['', '-', '2.5', '1e2', '--1', 'two'])('%j is refused', (typed) =>
    expect(parseCount(typed).ok).toBe(false),
  );

  test('the cards come from two decks, and the working follows them', () => {
    expect([drawCards(104).length, countOf(drawCards(104))]).toEqual([104, 0]);
    expect(working(['Ks', '8d', '2c', '6h'])).toBe(
      'The count after each card: King gives minus 1, then 8 gives minus 1, then 2 gives 0, then 6 gives plus 1.',
    );
  });
});
