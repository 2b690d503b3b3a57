import { expect, test } from 'vitest';
import { LongList } from './long-list';

test('a short list is at its true height throughout', () => {
  const list = new LongList({ first: 50, count: 50, total: 118 }, 18);
  expect([list.spaceAbove, list.spaceBelow, list.offsetOf(117), list.rowAt(909)]).toEqual([
    900, 324, 2106, 50.5,
  ]);
});

test('a million rows fit a scroll bar, and each is found where it was put', () => {
  const list = new LongList({ first: 500_000, count: 100, total: 1_000_000 }, 18);
  expect(list.offsetOf(1_000_000)).toBeLessThan(202_000);
  expect(list.offsetOf(500_011) - list.offsetOf(500_010)).toBeCloseTo(18);
  for (const row of [0, 499_999, 500_000, 500_042.5, 500_100, 999_999])
    expect(list.rowAt(list.offsetOf(row))).toBeCloseTo(row);
});
