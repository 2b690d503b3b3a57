import { PLAYS } from '../../shared/play';
import type { Progress, Visit } from '../../shared/progress';
import { accuracyStars, scoreOf, type Casino } from '../../shared/tour';
import { costOf } from '../coach/judge';
import { newTable } from '../engine/engine';
import { moneyHeld, type Decision, type Random, type Round, type TableState } from '../engine/state';
import { chartPlay } from '../odds/chart-play';

const MOST_SCORES = 10;
const NEW_VISIT: Visit = { rounds: 0, decisions: 0, right: 0, end: null };

export const startVisit = (
  progress: Progress,
  casino: Casino,
  random: Random,
): { progress: Progress; state: TableState } => ({
  progress: { ...progress, visits: { ...progress.visits, [casino.id]: NEW_VISIT } },
  state: newTable(casino.rules, casino.purse.start, random, { spots: 1, others: casino.others }),
});

/** The chart's play is right, and so is any that the coach would not call a mistake. */
function isRight({ rules, dealer: [up] }: Round, decision: Decision): boolean {
  const plays = PLAYS.filter((play) => decision.allowed.includes(play));
  const byChart = plays.length > 0 ? chartPlay(rules, decision.cards, up, plays) : 'decline';
  return decision.action === byChart || costOf(rules, up, decision) === 0;
}

function endOf(casino: Casino, money: number, rounds: number): Visit['end'] {
  if (money >= casino.goal) return 'goal';
  if (money < casino.purse.least) return 'broke';
  return rounds >= casino.rounds ? 'time' : null;
}

/** Counts a settled round towards the visit, and gives out stars and a score if that ends it. */
export function followVisit(
  progress: Progress,
  casino: Casino,
  state: TableState,
  round: Round,
  player: { name: string; date: string },
): Progress {
  const { id } = casino;
  const before = progress.visits[id] ?? NEW_VISIT;
  const visit = {
    rounds: before.rounds + 1,
    decisions: before.decisions + round.decisions.length,
    right: before.right + round.decisions.filter((decision) => isRight(round, decision)).length,
    end: endOf(casino, moneyHeld(state), before.rounds + 1),
  };
  const visits = { ...progress.visits, [id]: visit };
  if (!visit.end) return { ...progress, visits };
  const { goal = false, accuracy = 0 } = progress.stars[id] ?? {};
  const scores = [...progress.scores, { score: scoreOf(casino, visit), casino: id, ...player }];
  return {
    ...progress,
    visits,
    stars: {
      ...progress.stars,
      [id]: { goal: goal || visit.end === 'goal', accuracy: Math.max(accuracy, accuracyStars(visit)) },
    },
    scores: scores.sort((a, b) => b.score - a.score).slice(0, MOST_SCORES),
  };
}
