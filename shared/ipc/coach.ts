import * as v from 'valibot';
import { DECK } from '../game/cards';
import { ACTIONS } from '../game/play';
import { RulesSchema, type Rules } from '../game/rules';
import {
  COUNTER_FIELDS,
  type Advice,
  type Count,
  type Counter,
  type ShoeCount,
  type Standard,
} from '../maths/coach';
import { ReckoningSchema, TagsSchema } from '../maths/counting';
import type { BetAdvice } from '../maths/goal';
import type { Indices } from '../maths/indices';
import type { StrategyChart } from '../maths/odds';
import type { Result } from '../result';
import { channel } from './channel';

const CountedHandSchema = v.strictObject({
  rules: RulesSchema,
  counter: v.object(COUNTER_FIELDS),
  cards: v.pipe(v.array(v.picklist(DECK)), v.minLength(2), v.maxLength(21)),
  up: v.picklist(DECK),
  allowed: v.pipe(v.array(v.picklist(ACTIONS)), v.maxLength(ACTIONS.length)),
  count: v.pipe(v.number(), v.safeInteger()),
});
export type CountedHand = v.InferOutput<typeof CountedHandSchema>;

const IndicesWantedSchema = v.strictObject({
  rules: RulesSchema,
  tags: TagsSchema,
  reckoning: v.optional(ReckoningSchema),
});
export type IndicesWanted = v.InferOutput<typeof IndicesWantedSchema>;

export const indicesWanted = (rules: Rules, { tags, reckoning }: Counter): IndicesWanted => ({
  rules,
  tags,
  reckoning,
});

/** Each is answered for the table as it stood when the request came. */
export const COACH_CHANNELS = {
  advice: channel(v.undefined()).answers<Result<Advice>>(),
  betAdvice: channel(v.undefined()).answers<Result<BetAdvice>>(),
  count: channel(v.undefined()).answers<Result<Count>>(),
  shoeCount: channel(v.undefined()).answers<ShoeCount>(),
  indices: channel(IndicesWantedSchema).answers<Result<Indices>>(),
  /** Laid out as `Counts` is, per unit bet. */
  effectsOfRemoval: channel(RulesSchema).answers<Result<number[]>>(),
  standardAtCount: channel(CountedHandSchema).answers<Result<Standard>>(),
  strategyChart: channel(RulesSchema).answers<Result<StrategyChart>>(),
  /** What a round off a full shoe wins on average, per unit bet. */
  edge: channel(RulesSchema).answers<Result<number>>(),
};
