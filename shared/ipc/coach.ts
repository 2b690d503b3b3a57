import * as v from 'valibot';
import type { Advice, Count } from '../coach';
import type { StrategyChart } from '../odds';
import type { Result } from '../result';
import { RulesSchema } from '../rules';
import { channel } from './channel';

/** Each is answered for the table as it stood when the request came. */
export const COACH_CHANNELS = {
  advice: channel(v.undefined()).answers<Result<Advice>>(),
  count: channel(v.undefined()).answers<Result<Count>>(),
  strategyChart: channel(RulesSchema).answers<Result<StrategyChart>>(),
  /** What a round off a full shoe wins on average, per unit bet. */
  edge: channel(RulesSchema).answers<Result<number>>(),
};
