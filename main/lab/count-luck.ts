// The luck of a shoe's count: whether it ran high or low. It is found as a card's luck is, a stretch of cards at a
// time, from a rough value of the rest of the shoe. A `surplus` is the running count less its drift, so it averages 0.
import { cutCardAt, shoeSize } from '../../shared/game/rules';
import { CARDS_A_HAND, countFrom, imbalanceOf, startingCount, SYSTEMS } from '../../shared/maths/counting';
import type { LabSetUp } from '../../shared/maths/lab';
import { handsAt, leavesShoe, stakeAt } from '../../shared/maths/ramp';
import { covarianceOf } from '../odds/lean';
import type { SimulatedShoe } from './shoe';

const STRETCHES = 32;
/** Each side of no surplus has so many points, half a stretch's deviation apart. */
const POINTS = 40;
/** What a point of Hi-Lo's true count adds to the edge. */
const EDGE_A_POINT = 0.0052;

/** Gives the luck, in money, of a shoe that ended with so many cards dealt. `edge` is roughly that of a full one. */
export function newCountLuck(
  setUp: LabSetUp,
  runningAt: SimulatedShoe['runningAt'],
  edge: number,
): (dealt: number) => number {
  const { rules, tags, bets, others, reckoning } = setUp;
  const [size, cut, variance] = [shoeSize(rules), cutCardAt(rules), covarianceOf(tags, tags)];
  const length = Math.ceil(cut / STRETCHES);
  const stretches = Math.floor(cut / length);
  const spacing = Math.sqrt(variance * length) / 2;
  const slope = (52 * EDGE_A_POINT * covarianceOf(tags, SYSTEMS['hi-lo'])) / variance;
  const drifts = Float64Array.from(
    { length: stretches + 1 },
    (_, at) => startingCount(tags, rules.decks) + (at * length * imbalanceOf(tags)) / 52,
  );
  /** The cards that are left hold the surplus's opposite, so on average a stretch leaves this much of it. */
  const keeps = Float64Array.from({ length: stretches }, (_, at) => 1 - length / (size - at * length));
  const pointOf = (surplus: number): number =>
    Math.max(Math.min(Math.round(surplus / spacing), POINTS), -POINTS) + POINTS;

  /** By stretch and point: what one more of surplus at the stretch's end is worth. */
  const worths = new Float64Array(stretches * (2 * POINTS + 1));
  let rest = new Array<number>(2 * POINTS + 1).fill(0);
  for (let at = stretches - 1; at >= 0; at--) {
    const [later, left] = [rest, size - at * length];
    rest = later.map((_, point) => {
      const surplus = (point - POINTS) * spacing;
      const valueAt = (deviations: number): number =>
        later[pointOf(surplus * (keeps[at] as number) + 2 * spacing * deviations)] ?? 0;
      worths[at * later.length + point] = (valueAt(1) - valueAt(-1)) / (4 * spacing);
      const count = countFrom(tags, surplus + (drifts[at] as number), left, reckoning);
      if (leavesShoe(setUp.leaveAt, count)) return 0;
      const rounds = length / (CARDS_A_HAND * (1 + (others + handsAt(bets, count) || 1)));
      const onward = (valueAt(-1.5) + valueAt(1.5)) * 0.19 + (valueAt(-0.5) + valueAt(0.5)) * 0.31;
      return rounds * stakeAt(bets, count) * (edge + (slope * surplus) / left) + onward;
    });
  }

  return (dealt) => {
    let luck = 0;
    for (let at = 0, surplus = 0; at < stretches && at * length < dealt; at++) {
      const next = runningAt((at + 1) * length) - (drifts[at + 1] as number);
      luck +=
        (worths[at * (2 * POINTS + 1) + pointOf(surplus)] as number) *
        (next - surplus * (keeps[at] as number));
      surplus = next;
    }
    return luck;
  };
}
