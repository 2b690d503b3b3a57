import { imbalanceOf, isBalanced, ONE_DECK, tagSum } from '../../shared/maths/counting';
import type { LabSetUp } from '../../shared/maths/lab';

/** What is summed over a shoe: its rounds, and in money their bets, their winnings less luck, and the squares of the real winnings. */
export const ROUNDS = 0;
export const BETS = 1;
export const WINS = 2;
export const SQUARES = 3;
/** The luck of its count, in money. */
export const COUNT_LUCK = 4;
export const SUMS = 5;
/** For each count: its rounds, and in tenths of the bet their winnings less luck, and the squares of the real winnings. */
export const COUNT_SUMS = 3;
/** Shoes are dealt into this many batches in turn. The errors by count come from the scatter between them. */
export const BATCHES = 64;

/** What some rounds came to. Its size does not depend on how many they were. */
export interface RunTotals {
  shoes: number;
  sums: Float64Array;
  /** Each sum of a shoe times each other, added over the shoes. The standard errors come from these. */
  products: Float64Array;
  /** By batch from `firstBatch` on, and then from the count of minus `furthestCount` up. */
  byCount: Float64Array;
  firstBatch: number;
  /** By batch, in money. It has been taken from the winnings in `sums`, and not from those by count. */
  countLuck: Float64Array;
}

/** No count is further from zero than this, even where a deck and a half is taken for one. */
export function furthestCount({ rules, tags }: LabSetUp): number {
  const sizes = tags.map(Math.abs);
  return isBalanced(tags)
    ? 78 * Math.max(...sizes) + 1
    : Math.abs(imbalanceOf(tags)) + rules.decks * tagSum(sizes, ONE_DECK);
}

export const emptyTotals = (reach: number): RunTotals => ({
  shoes: 0,
  sums: new Float64Array(SUMS),
  products: new Float64Array(SUMS * SUMS),
  byCount: new Float64Array(BATCHES * (2 * reach + 1) * COUNT_SUMS),
  firstBatch: 0,
  countLuck: new Float64Array(BATCHES),
});

export function addTally(total: RunTotals, part: RunTotals): void {
  total.shoes += part.shoes;
  for (const name of ['sums', 'products', 'countLuck', 'byCount'] as const) {
    const from = part[name];
    const to = total[name].subarray(
      name === 'byCount' ? (part.firstBatch * total.byCount.length) / BATCHES : 0,
    );
    for (let index = 0; index < from.length; index++)
      to[index] = (to[index] as number) + (from[index] as number);
  }
}
