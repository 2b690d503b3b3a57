import type { Rules } from '../../shared/game/rules';
import type { CountedHand } from '../../shared/ipc/coach';
import type { Standard } from '../../shared/maths/coach';
import type { Tags } from '../../shared/maths/counting';
import type { Indices } from '../../shared/maths/indices';
import { analyseRound, strategyChart } from '../odds/analyser';
import { countTable } from '../odds/count-table';
import { indicesOf } from '../odds/indices';
import { effectsOfRemoval } from '../odds/removal';
import { adviseTournamentBet } from '../tournament/bets';
import { advise } from './advise';
import { adviseInTournament } from './aims';
import { appraise } from './appraise';
import { countStandard } from './standards';

const indices = (rules: Rules, tags: Tags): Indices => indicesOf(countTable(rules, tags), rules, tags);

function standardAtCount({ rules, tags, cards, up, allowed, count }: CountedHand): Standard {
  const hand = { cards, allowed, handCount: 1 };
  return countStandard(rules, tags, up, hand, appraise(rules, up, hand), count);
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
