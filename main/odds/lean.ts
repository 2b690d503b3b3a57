// A shoe's lean is how rich it is in the cards that a system likes: its true count, were the tags balanced.
import type { Counts } from '../../shared/game/cards';
import { cutCardAt, shoeSize, type Rules } from '../../shared/game/rules';
import {
  countFrom,
  countStep,
  imbalanceOf,
  isBalanced,
  ONE_DECK,
  startingCount,
  SYSTEMS,
  tagSum,
  type Reckoning,
  type Rounding,
  type Tags,
} from '../../shared/maths/counting';
import { fullShoe, sizeOf } from './counts';

/** Indices are looked for as far out as a Hi-Lo true count of this. */
const REACH = 10;
/** A running count that is rarer than this gets no index of its own. */
const RAREST = 1e-4;

const centred = (tags: Tags): Tags => tags.map((tag) => tag - imbalanceOf(tags) / 52);

export function covarianceOf(one: Tags, other: Tags): number {
  const others = centred(other);
  return (
    tagSum(
      centred(one).map((tag, value) => tag * (others[value] ?? 0)),
      ONE_DECK,
    ) / 52
  );
}

const varianceOf = (tags: Tags): number => covarianceOf(tags, tags);

/** How far this system's lean swings for each point of Hi-Lo's. */
export const scaleOf = (tags: Tags): number => Math.sqrt(varianceOf(tags) / varianceOf(SYSTEMS['hi-lo']));

export const leanOf = (tags: Tags, cards: Counts): number =>
  (-52 * tagSum(centred(tags), cards)) / sizeOf(cards);

/** The average of all shoes with this lean, at the size of a full one. Its counts are not whole. */
export function averageShoe(rules: Rules, tags: Tags, lean: number): Counts {
  const [pulls, variance] = [centred(tags), varianceOf(tags)];
  return fullShoe(rules).map(
    (copies, index) => copies * (1 - (lean * (pulls[index] ?? 0)) / (52 * variance)),
  );
}

export interface CountStep {
  count: number;
  /** Of all decisions. */
  share: number;
  /** On average, at this count. */
  lean: number;
}

/** Takes the running count at each depth of the shoe to be normally spread. */
function spreadOfCounts(
  rules: Rules,
  tags: Tags,
  reckoning: Reckoning,
): Map<number, { share: number; leans: number }> {
  const [size, cut] = [shoeSize(rules), cutCardAt(rules)];
  const step = countStep(tags);
  const found = new Map<number, { share: number; leans: number }>();
  for (let seen = 3; seen < cut + 3; seen++) {
    const mean = startingCount(tags, rules.decks) + (seen * imbalanceOf(tags)) / 52;
    const spread = Math.sqrt((varianceOf(tags) * seen * (size - seen)) / (size - 1));
    for (let running = Math.floor(mean - 5 * spread); running <= mean + 5 * spread; running += step) {
      const share =
        (step * Math.exp(-(((running - mean) / spread) ** 2) / 2)) / (spread * Math.sqrt(2 * Math.PI) * cut);
      const count = countFrom(tags, running, size - seen, reckoning);
      const sums = found.get(count) ?? { share: 0, leans: 0 };
      sums.share += share;
      sums.leans += (share * (running - mean) * 52) / (size - seen);
      found.set(count, sums);
    }
  }
  return found;
}

/** How far the shoes of a true count lean beyond it, on average. */
const leanBeyond = (count: number, rounding: Rounding): number =>
  ({ down: 0.5, nearest: 0, truncate: Math.sign(count) / 2 })[rounding];

/** The running counts that a shoe's first hand can have, on the side where later shoes would misread them. */
export function openingCounts({ decks }: Rules, tags: Tags): [low: number, high: number] {
  const start = startingCount(tags, decks);
  return imbalanceOf(tags) > 0
    ? [Math.floor(start + 3 * Math.min(0, ...tags)), Math.floor(start)]
    : [Math.floor(start), Math.floor(start + 3 * Math.max(0, ...tags))];
}

/** Every count within reach, in rising order and with none left out. */
export function countSteps(rules: Rules, tags: Tags, reckoning: Reckoning): CountStep[] {
  const spread = spreadOfCounts(rules, tags, reckoning);
  const reach = Math.round(REACH * scaleOf(tags));
  if (isBalanced(tags))
    return Array.from({ length: 2 * reach + 2 }, (_, index) => index - reach - 1).map((count) => ({
      count,
      share: spread.get(count)?.share ?? 0,
      lean: count + leanBeyond(count, reckoning.rounding),
    }));
  const [low, high] = openingCounts(rules, tags);
  const steps = [...spread]
    .map(([count, { share, leans }]) => ({ count, share, lean: leans / share }))
    .filter(
      ({ count, share, lean }) =>
        (share >= RAREST && Math.abs(lean) <= reach) || (count >= low && count <= high),
    )
    .sort((a, b) => a.count - b.count);
  // A count that is met only near the shuffle says little, but a higher one must never seem the poorer.
  let highest = -Infinity;
  return steps.map((each) => ({ ...each, lean: (highest = Math.max(highest, each.lean)) }));
}
