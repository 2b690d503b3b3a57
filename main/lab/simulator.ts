import type { LabSetUp } from '../../shared/maths/lab';
import { NEW_SHOE, newCounter } from './counter';
import { UNIT } from './payouts';
import type { Strategy } from './strategy';
import {
  BATCHES,
  BETS,
  COUNT_LUCK,
  COUNT_SUMS,
  emptyTotals,
  ROUNDS,
  SQUARES,
  SUMS,
  WINS,
  type RunTotals,
} from './tally';

/** A run is cut into blocks of this many rounds. Each has its own shuffles, so any thread may play it. */
export const BLOCK = 500_000;

export const blocksIn = ({ rounds }: LabSetUp): number => Math.ceil(rounds / BLOCK);

/** Bets and plays one block of a run. */
export type Simulator = (block: number) => RunTotals;

/** A shorter run has too few shoes to show the scatter that is left without luck, so it keeps its luck. */
const FEWEST_WITHOUT_LUCK = 20_000;
export const keepsLuck = (rounds: number): boolean => rounds < FEWEST_WITHOUT_LUCK;

export function newSimulator(
  setUp: LabSetUp,
  strategy: Strategy,
  withLuck = keepsLuck(setUp.rounds),
): Simulator {
  const { start, shuffle, nextCount, playRound, luck, countLuck, reach, bets, hands } = newCounter(
    setUp,
    strategy,
    !withLuck,
  );
  const { sums, products, byCount, countLuck: lucks } = emptyTotals(reach);
  const batchLength = byCount.length / BATCHES;
  const shoeSums = new Float64Array(SUMS);

  /** Gives how many rounds it played. */
  function playShoe(most: number, batch: number): number {
    let rounds = 0;
    let staked = 0;
    let wins = 0;
    let squares = 0;
    for (let count; rounds < most && (count = nextCount()) !== NEW_SHOE; rounds++) {
      const many = hands[count] as number;
      const net = playRound(many);
      const earned = net - luck();
      const square = Math.imul(net, net);
      const at = batch * batchLength + count * COUNT_SUMS;
      byCount[at] = (byCount[at] as number) + 1;
      byCount[at + 1] = (byCount[at + 1] as number) + earned;
      byCount[at + 2] = (byCount[at + 2] as number) + square;
      const bet = bets[count] as number;
      staked += bet * many;
      wins += bet * earned;
      squares += bet * bet * square;
    }
    shoeSums[ROUNDS] = rounds;
    shoeSums[BETS] = staked;
    const ranHigh = countLuck();
    lucks[batch] = (lucks[batch] as number) + ranHigh;
    shoeSums[COUNT_LUCK] = ranHigh;
    shoeSums[WINS] = wins / UNIT - ranHigh;
    shoeSums[SQUARES] = squares / (UNIT * UNIT);
    return rounds;
  }

  function addShoe(): void {
    for (let one = 0; one < SUMS; one++) {
      const sum = shoeSums[one] as number;
      sums[one] = (sums[one] as number) + sum;
      for (let other = 0, at = one * SUMS; other < SUMS; other++, at++)
        products[at] = (products[at] as number) + sum * (shoeSums[other] as number);
    }
  }

  return (block) => {
    for (const each of [sums, products, byCount, lucks]) each.fill(0);
    start(setUp.seed, block);
    // Once there are blocks enough, each is a batch by itself, and so has much less to hand back.
    const [firstBatch, batches] = block < BATCHES ? [0, BATCHES] : [block % BATCHES, 1];
    let shoes = 0;
    for (let left = Math.min(BLOCK, setUp.rounds - block * BLOCK) | 0; left > 0; shoes++) {
      shuffle();
      left -= playShoe(left, firstBatch + (shoes % batches));
      addShoe();
    }
    const own = byCount.slice(firstBatch * batchLength, (firstBatch + batches) * batchLength);
    return {
      shoes,
      sums: sums.slice(),
      products: products.slice(),
      byCount: own,
      firstBatch,
      countLuck: lucks.slice(),
    };
  };
}
