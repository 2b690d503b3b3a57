import { analyseRound, strategyChart } from '../odds/analyser';
import { advise } from './advise';

/** What the coach's thread does. */
export const COACH_JOBS = { advise, analyseRound, strategyChart };
