import { cutCardAt } from '../../shared/game/rules';
import { firstCount, type LabSetUp } from '../../shared/maths/lab';
import { betAt, handsAt } from '../../shared/maths/ramp';
import { newCountLuck } from './count-luck';
import { newLuck, NO_LUCK } from './luck';
import { roughValues } from './rough-values';
import { newShoe, type SimulatedShoe } from './shoe';
import type { Strategy } from './strategy';
import { newSimulatedTable, type SimulatedTable } from './table';
import { furthestCount } from './tally';

/** A player who follows a set-up's plan at a simulated table. Counts are lifted by `reach`, so that they can be places in a list. */
export interface SimulatedCounter
  extends Pick<SimulatedShoe, 'start'>, Pick<SimulatedTable, 'shuffle' | 'playRound'> {
  reach: number;
  /** By count. */
  bets: Float64Array;
  hands: Int32Array;
  /** The count for the next round, or `NEW_SHOE`. */
  nextCount: () => number;
  /** Of the last round, in the units of its winnings. */
  luck: () => number;
  /** Of the shoe that has just ended, in money. */
  countLuck: () => number;
}

export const NEW_SHOE = -1;
const FEWEST_FOR_COUNT_LUCK = 100_000;

/** Without `findsLuck`, the luck of every round is given as nothing, which is quicker. */
export function newCounter(setUp: LabSetUp, strategy: Strategy, findsLuck: boolean): SimulatedCounter {
  const { rules, tags, bets, others } = setUp;
  const shoe = newShoe(rules, tags, setUp.reckoning);
  const { countAt } = shoe;
  // The luck of the large bets matters most.
  const typical = bets.length > 1 ? bets[Math.floor(bets.length / 2)]?.[0] : undefined;
  const rough = findsLuck && roughValues(rules, strategy, typical ?? firstCount(setUp));
  const luck = rough ? newLuck(rules, shoe.cards, rough) : NO_LUCK;
  // Its luck is shared out among the counts, which takes a good many rounds at each.
  const countLuck =
    rough && setUp.rounds >= FEWEST_FOR_COUNT_LUCK && newCountLuck(setUp, shoe.runningAt, rough.edge);
  const { shuffle, dealt, playRound } = newSimulatedTable(rules, others, strategy, shoe, luck);
  const [cut, reach] = [cutCardAt(rules), furthestCount(setUp)];
  const leaveAt = setUp.leaveAt ?? -reach - 1;
  const counts = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);

  return {
    start: shoe.start,
    shuffle,
    playRound,
    reach,
    bets: Float64Array.from(counts, (count) => betAt(bets, count)),
    hands: Int32Array.from(counts, (count) => handsAt(bets, count)),
    nextCount() {
      if (dealt() >= cut) return NEW_SHOE;
      const count = countAt(dealt());
      return count <= leaveAt ? NEW_SHOE : count + reach;
    },
    luck: luck.total,
    countLuck: () => (countLuck ? countLuck(dealt()) : 0),
  };
}
