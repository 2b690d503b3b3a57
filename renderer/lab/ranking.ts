import { t } from '../../shared/catalogue/t';
import { gainOf, sameIndex, type Index, type Indices, type KnownIndices } from '../../shared/maths/indices';
import type { Run, Trial } from '../../shared/maths/lab-memory';
import { rowKey } from '../../shared/maths/odds';
import { LARGEST_COUNT, leavesShoe, stakeAt } from '../../shared/maths/ramp';
import { sum } from '../../shared/maths/sum';
import { clamp } from '../system7/screen';
import { cellPlaceName, indexText } from '../terms/chart';
import { signed } from '../terms/play';
import { bettingIn } from './form';

/** An index, or with no `index` insurance, and what it wins a round. */
export interface RankedIndex {
  name: string;
  index: Index | null;
  /** Where the table's own figures put it. */
  at: number;
  gain: number;
}

/** A run knows how often each count comes to a player who leaves poor shoes. Without one, they are taken to stay. */
function sharesIn({ counts }: Indices, run: Run | null): Indices['counts'] {
  if (!run) return counts;
  const [low = 0, high = 0] = [counts[0]?.count, counts.at(-1)?.count];
  const shareOf = (at: number): number =>
    sum(run.report.byCount.filter(({ count }) => clamp(count, low, high) === at).map(({ share }) => share));
  return counts.map(({ count }) => ({ count, share: shareOf(count) }));
}

/** Most valuable first. */
export function rankIndices(all: Indices, trial: Trial, run: Run | null): RankedIndex[] {
  const [betting, counts] = [bettingIn(trial), sharesIn(all, run)];
  const gain = (gains: number[]): number =>
    gainOf({ counts }, gains, (count) =>
      leavesShoe(trial.game.leaveAt, count) ? 0 : stakeAt(betting, count),
    );
  return [
    ...(all.insurance === null
      ? []
      : [{ name: 'insurance', index: null, at: all.insurance, gain: gain(all.insuranceGains) }]),
    ...all.indices.map((index) => ({
      name: [rowKey(index.row), index.up, index.below, index.above].join(),
      index,
      at: index.at,
      gain: gain(index.gains),
    })),
  ]
    .sort((a, b) => b.gain - a.gain)
    .filter(({ name }, place, ranked) => ranked.findIndex((each) => each.name === name) === place);
}

/** The count that the player knows it by, or null if they do not. */
export function learntAt({ index, at }: RankedIndex, known: KnownIndices | null): number | null {
  if (!known) return at;
  return index ? (known.indices.find((each) => sameIndex(each, index))?.at ?? null) : known.insurance;
}

/** By row, and then by up card. */
export const byName = (one: RankedIndex, other: RankedIndex): number =>
  one.name.localeCompare(other.name, 'en', { numeric: true });

/** `atOf` gives each one's count, or null to leave it out. */
export function knownFrom(
  ranked: readonly RankedIndex[],
  atOf: (each: RankedIndex, place: number) => number | null,
): KnownIndices {
  const learnt = ranked
    .flatMap((each, place) => {
      const at = atOf(each, place);
      return at === null ? [] : [{ ...each, at: clamp(at, -LARGEST_COUNT, LARGEST_COUNT) }];
    })
    // The ranking moves with the bets, and the same indices must be the same plan.
    .sort(byName);
  return {
    insurance: learnt.find(({ index }) => !index)?.at ?? null,
    indices: learnt.flatMap(({ index, at }) =>
      index ? [{ row: index.row, up: index.up, below: index.below, at, above: index.above }] : [],
    ),
  };
}

export const bestIndices = (ranked: readonly RankedIndex[], many: number): KnownIndices =>
  knownFrom(ranked, ({ at }, place) => (place < many ? at : null));

/** "Hard 16 against a 10: stand at 0 or more, and hit below that". */
export const rankedName = ({ index }: RankedIndex, at: number): string =>
  index
    ? t('chart-page-top.item', {
        place: cellPlaceName({ ...index.row, up: index.up }),
        index: indexText({ ...index, at }),
      })
    : t('chart-insure-at', { count: signed(at) });
