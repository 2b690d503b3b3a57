import type { Visit } from '../../shared/career/progress';
import { CASINOS, countStars, starsOfVisit, visitScore, type Casino } from '../../shared/career/tour';
import { dollars } from '../../shared/catalogue/amounts';
import { asSentence, type Sentence } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Snapshot } from '../../shared/game/snapshot';
import type { GoalTerms } from '../../shared/maths/goal';
import { percent } from './play';

/** The rounds left at which a listener is reminded of the goal, even at the brief length. */
const REMINDERS = [5, 3, 2, 1];

export const visitEnd = ({ end }: Visit): string => t('challenge-visit-end', { end: end ?? 'time' });

/** Empty for a visit from an earlier release, until a round has been played. */
export const goalChance = ({ chance, end }: Visit, isInPlay = false): string =>
  chance === null || end ? '' : t('challenge-chance', { chance: percent(chance), isInPlay });

export const goalTerms = ({ start, goal, rounds, atEnd }: GoalTerms): Words =>
  t('challenge-poster.goal', { start: dollars(start), goal: dollars(goal), rounds, atEnd });

export const worstBetNote = ({ worstBet }: Visit): Sentence =>
  worstBet &&
  t('challenge-worst-bet', {
    round: worstBet.round,
    bet: dollars(worstBet.bet),
    best: dollars(worstBet.best),
    points: Math.max(Math.round(100 * worstBet.cost), 1),
  });

export const helpNote = ({ helped }: Visit): Sentence => helped > 0 && t('challenge-helped', { helped });

export const rightPlays = ({ right, decisions, helped }: Visit): string =>
  t(helped > 0 ? 'challenge-right-plays.unhelped' : 'challenge-right-plays', { right, all: decisions });

export const goodBets = (visit: Visit): string =>
  t(visit.helped > 0 ? 'challenge-good-bets.unhelped' : 'challenge-good-bets', {
    right: visit.goodBets,
    all: visit.bets,
  });

function goalReminder(visit: Visit, { view, settings }: Snapshot): Sentence[] {
  const { goal, rounds } = visit.terms;
  const [left, over] = [rounds - visit.rounds, view.bankroll - goal];
  if (settings.verbosity === 'brief' && !REMINDERS.includes(left)) return [];
  const side = over < 0 ? 'short' : over > 0 ? 'over' : 'level';
  return [
    t('challenge-reminder', { side, amount: dollars(Math.abs(over)), rounds: left }),
    asSentence(goalChance(visit)),
  ];
}

export function visitNews(casino: Casino, visit: Visit, game: Snapshot): Sentence[] {
  if (!visit.end) return goalReminder(visit, game);
  const next = CASINOS[CASINOS.indexOf(casino) + 1];
  const made = visit.end === 'goal';
  return [
    visitEnd(visit),
    t('challenge-visit-stars', { stars: countStars(starsOfVisit(visit)) }),
    made && t('challenge-visit-score', { score: visitScore(casino, visit) }),
    made && (next ? t('challenge-opened', { casino: tableName(next) }) : t('challenge-tour-done')),
    helpNote(visit),
    rightPlays(visit),
    visit.bets > 0 && goodBets(visit),
    worstBetNote(visit),
  ];
}
