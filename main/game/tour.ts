import { lockOn } from '../../shared/career/challenges';
import type { Progress, Visit } from '../../shared/career/progress';
import { STARS, starsOfVisit, visitScore, type Casino, type Stars } from '../../shared/career/tour';
import type { Cents } from '../../shared/game/money';
import type { GameEvent } from '../../shared/game/play';
import type { Table } from '../../shared/game/tables';
import type { Method } from '../../shared/maths/coach';
import { failure, success, type Result } from '../../shared/result';
import { betMistake, chanceOfGoal } from '../coach/goals';
import { isRight } from '../coach/judge';
import { newTable } from '../engine/engine';
import { moneyHeld } from '../engine/funds';
import { OWNER, seatsOf } from '../engine/seating';
import type { Random, Round, Step, TableState } from '../engine/state';
import type { SavedGame } from '../storage/format';
import type { Sitting } from './sitting';

const MOST_SCORES = 10;

/** The casino on the terms of its latest visit. */
export const tableOfVisit = (casino: Casino, { terms: { start, least, most } }: Visit): Table => ({
  ...casino,
  purse: { ...casino.purse, start, least, most },
});

const withVisit = (progress: Progress, id: string, visit: Visit): Progress => ({
  ...progress,
  visits: { ...progress.visits, [id]: visit },
});

export function sitAtCasino(
  { progress, tables }: SavedGame,
  casino: Casino,
  random: Random,
  afresh: boolean,
): Result<Sitting> {
  const { id, rules, terms, purse } = casino;
  const lock = lockOn(casino, progress);
  if (lock) return failure({ code: 'casinoShut', id: lock.id, name: lock.name });
  if (!afresh && progress.visits[id]?.end === null && id in tables) return success({ table: id, progress });
  const visit: Visit = {
    ...{ terms, rounds: 0, decisions: 0, right: 0, bets: 0, goodBets: 0, helped: 0, mistakes: 0 },
    ...{ isHelped: false, chance: null, worstBet: null, end: null },
  };
  return success({
    table: id,
    progress: withVisit(progress, id, { ...visit, chance: chanceOfGoal(rules, visit, terms.start) }),
    state: newTable(rules, terms.start, random, { spots: 1, others: purse.company?.length ?? 0 }),
  });
}

export function withHelp(progress: Progress, id: string): Progress {
  const visit = progress.visits[id];
  return visit?.end === null && !visit.isHelped
    ? withVisit(progress, id, { ...visit, isHelped: true })
    : progress;
}

/** `money` is what the player had before the deal. */
function withBet(visit: Visit, round: Round, money: Cents): Visit {
  const bet = seatsOf(round, OWNER)[0]?.bet ?? 0;
  const mistake = betMistake(round.rules, visit, money, bet, round.shoe);
  const isWorst = mistake && mistake.cost > (visit.worstBet?.cost ?? 0);
  return {
    ...visit,
    bets: visit.bets + 1,
    goodBets: visit.goodBets + Number(!mistake && !visit.isHelped),
    helped: visit.helped + Number(visit.isHelped),
    worstBet: isWorst ? { round: visit.rounds + 1, bet, ...mistake } : visit.worstBet,
  };
}

function endOf({ terms, rounds }: Visit, money: Cents, chance: number): Visit['end'] {
  const isLast = rounds >= terms.rounds;
  if (money >= terms.goal && (isLast || !terms.atEnd)) return 'goal';
  if (money < terms.least) return 'broke';
  if (isLast) return 'time';
  return chance === 0 && terms.atEnd ? 'short' : null;
}

function withRound(before: Visit, round: Round, money: Cents, method: Method): Visit {
  const { decisions } = round;
  const right = decisions.filter((decision) => isRight(method, round, decision));
  const visit = {
    ...before,
    rounds: before.rounds + 1,
    decisions: before.decisions + decisions.length,
    right: before.right + right.filter(({ helped }) => !helped).length,
    helped: before.helped + decisions.filter(({ helped }) => helped).length,
    mistakes: before.mistakes + decisions.length - right.length,
  };
  const chance = chanceOfGoal(round.rules, visit, money);
  return { ...visit, chance, end: endOf(visit, money, chance) };
}

/** Keeps a visit up with a move, and gives out stars and a score if that ends it. */
export function followVisit(
  progress: Progress,
  casino: Casino,
  before: TableState,
  { state, events }: Step,
  { method, ...player }: { name: string; date: string; method: Method },
): Progress {
  const { id } = casino;
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  let visit = progress.visits[id];
  if (!visit || !state.round || !(has('dealt') || has('acted'))) return progress;
  if (has('dealt')) visit = withBet(visit, state.round, moneyHeld(before));
  if (has('settled')) visit = withRound(visit, state.round, moneyHeld(state), method);
  const followed = withVisit(progress, id, { ...visit, isHelped: false });
  if (!visit.end) return followed;

  const [had, won, score] = [progress.stars[id], starsOfVisit(visit), visitScore(casino, visit)];
  const stars = Object.fromEntries(STARS.map((star) => [star, won[star] || had?.[star] === true])) as Stars;
  const scores = [...progress.scores, ...(score > 0 ? [{ score, casino: id, ...player }] : [])];
  return {
    ...followed,
    stars: { ...progress.stars, [id]: stars },
    scores: scores.sort((a, b) => b.score - a.score).slice(0, MOST_SCORES),
  };
}
