import type { LabSetUp } from '../../shared/lab';
import { betAt } from '../../shared/ramp';
import { UNIT } from './payouts';
import type { Strategy } from './strategy';
import { Table } from './table';
import { BETS, COUNT_SUMS, emptyTally, reachOf, ROUNDS, SQUARES, SUMS, WINS, type Tally } from './tally';

/** A run is cut into blocks of this many rounds. Each has its own shuffles, so any thread may play it. */
export const BLOCK = 500_000;

export const blocksIn = ({ rounds }: LabSetUp): number => Math.ceil(rounds / BLOCK);

/** Bets and plays the blocks of one run. */
export class Simulator {
  private readonly table: Table;
  private readonly reach: number;
  /** By count, from minus `reach` up. */
  private readonly bets: Float64Array;
  private readonly shoeSums = new Float64Array(SUMS);

  constructor(
    private readonly setUp: LabSetUp,
    strategy: Strategy,
  ) {
    this.table = new Table(setUp, strategy);
    this.reach = reachOf(setUp);
    this.bets = Float64Array.from({ length: 2 * this.reach + 1 }, (_, at) =>
      betAt(setUp.bets, at - this.reach),
    );
  }

  playBlock(block: number): Tally {
    const tally = emptyTally(this.reach);
    this.table.shoe.start(this.setUp.seed, block);
    for (let left = Math.min(BLOCK, this.setUp.rounds - block * BLOCK); left > 0;) {
      left -= this.playShoe(tally.byCount, left);
      this.addShoe(tally);
    }
    return tally;
  }

  /** Gives how many rounds it played. */
  private playShoe(byCount: Float64Array, most: number): number {
    const { table, reach, bets, shoeSums } = this;
    let rounds = 0;
    let staked = 0;
    let wins = 0;
    let squares = 0;
    table.shuffle();
    do {
      const count = table.count() + reach;
      const net = table.playRound();
      const at = count * COUNT_SUMS;
      byCount[at] = (byCount[at] as number) + 1;
      byCount[at + 1] = (byCount[at + 1] as number) + net;
      byCount[at + 2] = (byCount[at + 2] as number) + net * net;
      const bet = bets[count] as number;
      const win = bet * net;
      staked += bet;
      wins += win;
      squares += win * win;
    } while (++rounds < most && !table.isShuffleDue());
    shoeSums[ROUNDS] = rounds;
    shoeSums[BETS] = staked;
    shoeSums[WINS] = wins / UNIT;
    shoeSums[SQUARES] = squares / UNIT ** 2;
    return rounds;
  }

  private addShoe(tally: Tally): void {
    const { shoeSums } = this;
    const { sums, products } = tally;
    tally.shoes++;
    for (let one = 0; one < SUMS; one++) {
      const sum = shoeSums[one] as number;
      sums[one] = (sums[one] as number) + sum;
      for (let other = 0, at = one * SUMS; other < SUMS; other++, at++)
        products[at] = (products[at] as number) + sum * (shoeSums[other] as number);
    }
  }
}
