import { CLEAR_MARGIN, DAILY_BET, DAILY_HANDS, HAND_POINTS } from '../../shared/career/daily';
import { DEAL_BET, DEAL_ROUNDS } from '../../shared/career/deals';
import { CASINOS, LEAST_DECISIONS } from '../../shared/career/tour';
import { FAR_BEHIND, LAST_ROUNDS, TOURNAMENT_ROUNDS, TOURNAMENT_TERMS } from '../../shared/career/tournament';
import { dollars } from '../../shared/catalogue/amounts';
import { REGULAR_IDS } from '../../shared/game/regulars';
import { prose, type Topic } from '../session/topic';
import { rivalsWay } from '../terms/tournament';

export const TOUR: Topic = {
  title: 'page-tour',
  blocks: () => [
    ...prose('page-tour', { casinos: CASINOS.length }),
    { button: 'tour' },
    ...prose('page-tour-rewards', { decisions: LEAST_DECISIONS }),
    { button: 'highScores' },
    { button: 'trophies' },
  ],
};

export const TOURNAMENTS: Topic = {
  title: 'page-tournament',
  blocks: () => [
    ...prose('page-tournament', {
      rounds: TOURNAMENT_ROUNDS,
      start: dollars(TOURNAMENT_TERMS.start),
      last: LAST_ROUNDS,
    }),
    { button: 'tournament' },
    ...prose('page-tournament-rivals', { far: dollars(FAR_BEHIND) }),
    { list: REGULAR_IDS.map(rivalsWay) },
    ...prose('page-tournament-friends'),
  ],
};

export const DAILY_DEAL: Topic = {
  title: 'page-daily',
  blocks: () => [
    ...prose('page-daily', {
      hands: DAILY_HANDS,
      points: HAND_POINTS,
      margin: dollars(CLEAR_MARGIN * DAILY_BET),
      bet: dollars(DAILY_BET),
    }),
    { button: 'dailyDeal' },
    ...prose('page-deal-streak'),
    { button: 'dealCalendar' },
    ...prose('page-deal', { rounds: DEAL_ROUNDS, bet: dollars(DEAL_BET) }),
    { button: 'dealByCode' },
  ],
};
