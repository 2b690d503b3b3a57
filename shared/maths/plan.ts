// A counter's plan. The Lab, the coach, the chart, the drills and Statistics all go by it.
import * as v from 'valibot';
import type { Cents } from '../game/money';
import { playsAlike, RulesSchema, type Rules } from '../game/rules';
import type { Limits } from '../game/tables';
import type { Counter } from './coach';
import { EXACTLY, isBalanced, ReckoningSchema, sameTags, TagsSchema, type Tags } from './counting';
import { KnownIndicesSchema, sameIndex, withTopMarked, type Indices } from './indices';
import { betAt, CountSchema, stakeAt, type Betting, type Ramp } from './ramp';

/** All but the system and the ramp, which are settings of their own. */
export const PlanDetailsSchema = v.strictObject({
  reckoning: ReckoningSchema,
  /** Null for all of a table's indices. */
  known: v.nullable(KnownIndicesSchema),
  sitOutBelow: v.nullable(CountSchema),
  /** The count at which, or below which, a new shoe is taken. */
  leaveAt: v.nullable(CountSchema),
  moreHands: v.nullable(v.strictObject({ from: CountSchema, hands: v.picklist([2, 3]) })),
  /** Null for a ramp from before this was kept. */
  madeFor: v.nullable(v.strictObject({ tags: TagsSchema, rules: RulesSchema })),
});
export type PlanDetails = v.InferOutput<typeof PlanDetailsSchema>;

/** A plan as it holds at one table. */
export interface Plan {
  counter: Counter;
  /** Null without a ramp, or with one that means nothing here. */
  betting: Betting | null;
  leaveAt: number | null;
  misfit: Misfit | null;
}

export const NO_DETAILS: PlanDetails = {
  reckoning: EXACTLY,
  known: null,
  sitOutBelow: null,
  leaveAt: null,
  moreHands: null,
  madeFor: null,
};

/** With other `tags`, or a running count at other `decks`, its counts mean something else. Other `rules` only blunt it. */
export type Misfit = 'tags' | 'decks' | 'rules';

export function misfitOf({ madeFor }: PlanDetails, tags: Tags, rules: Rules): Misfit | null {
  if (!madeFor) return null;
  if (!sameTags(madeFor.tags, tags)) return 'tags';
  if (!isBalanced(tags) && madeFor.rules.decks !== rules.decks) return 'decks';
  return playsAlike(madeFor.rules, rules) ? null : 'rules';
}

/** The ramp, with the sitting out and the extra hands worked into it. */
export function bettingOf(
  ramp: Ramp,
  { sitOutBelow, moreHands }: Pick<PlanDetails, 'sitOutBelow' | 'moreHands'>,
): Betting {
  const changes = [...ramp.slice(1).map(([count]) => count), sitOutBelow, moreHands?.from].filter(
    (count) => typeof count === 'number',
  );
  const counts = [...new Set(changes)].sort((a, b) => a - b);
  const steps = [(counts[0] ?? 1) - 1, ...counts].map((count): Betting[number] => {
    if (sitOutBelow !== null && count < sitOutBelow) return [count, 0];
    return moreHands && count >= moreHands.from
      ? [count, betAt(ramp, count), moreHands.hands]
      : [count, betAt(ramp, count)];
  });
  return steps.filter(([, bet], at) => bet > 0 || at === 0);
}

/** What is usual is left out, since a counter goes on record with each round. */
export const counterOf = (
  tags: Tags,
  { reckoning, known }: Pick<PlanDetails, 'reckoning' | 'known'>,
): Counter => ({
  tags,
  ...(isBalanced(tags) && (reckoning.deckStep > 0 || reckoning.rounding !== 'down') && { reckoning }),
  ...(known && { known }),
});

/** A plan's bet on each hand, as near as a table's limits and the player's money allow. Nobody can sit out there. */
export function betAtTable(
  betting: Betting,
  count: number,
  { least, most }: Limits,
  money: Cents,
  spots: number,
): Cents {
  const affordable = 100 * Math.floor(money / spots / 100);
  return Math.min(Math.max(100 * betAt(betting, count), least), most, affordable);
}

/** The indices as the player knows them. Without a plan's own, they are the table's, marked by what they win with its bets. */
export function plannedIndices(
  all: Indices,
  { counter: { known }, betting }: Pick<Plan, 'counter' | 'betting'>,
): Indices {
  if (!known) return betting ? withTopMarked(all, (count) => stakeAt(betting, count)) : all;
  const indices = all.indices.flatMap((index) => {
    const learnt = known.indices.find((each) => sameIndex(each, index));
    return learnt ? [{ ...index, at: learnt.at, top: true }] : [];
  });
  return { ...all, indices, insurance: all.insurance === null ? null : known.insurance };
}
