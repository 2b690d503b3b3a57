import type { Rules } from '../../shared/game/rules';
import type { CountedHand } from '../../shared/ipc/coach';
import type { Counter, Standard } from '../../shared/maths/coach';
import type { Indices } from '../../shared/maths/indices';
import { CHART_UP_CARDS } from '../../shared/maths/odds';
import { analyseRound, strategyChart } from '../odds/analyser';
import { countTable } from '../odds/count-table';
import { indicesOf } from '../odds/indices';
import { effectsOfRemoval } from '../odds/removal';
import { adviseTournamentBet } from '../tournament/bets';
import { advise } from './advise';
import { adviseInTournament } from './aims';
import { appraise } from './appraise';
import { countStandard } from './standards';

const indices = (rules: Rules, { tags, reckoning }: Counter): Indices =>
  indicesOf(countTable(rules, tags, CHART_UP_CARDS, reckoning), rules, tags);

function standardAtCount({ rules, counter, cards, up, allowed, count }: CountedHand): Standard {
  const hand = { cards, allowed, handCount: 1 };
  return countStandard(rules, counter, up, hand, appraise(rules, up, hand), [count]);
}

/** What the coach's threads do. */
export const COACH_JOBS = {
  advise,
  adviseInTournament,
  adviseTournamentBet,
  analyseRound,
  strategyChart,
  indices,
  effectsOfRemoval,
  standardAtCount,
};
