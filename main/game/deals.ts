import {
  DEAL_BET,
  DEAL_TABLE,
  foldedCode,
  isFinished,
  parseCode,
  resultOfDeal,
} from '../../shared/career/deals';
import type { DealRound, DealTry, Progress } from '../../shared/career/progress';
import type { Cents } from '../../shared/game/money';
import type { Action, Move } from '../../shared/game/play';
import { shortfall } from '../../shared/maths/coach';
import { sum } from '../../shared/maths/sum';
import { failure, success, type Result } from '../../shared/result';
import { appraise, pendingIn } from '../coach/appraise';
import { step } from '../engine/engine';
import { OWNER } from '../engine/seating';
import { roundNet } from '../engine/settlement';
import { openRound, type Round, type Step, type TableState } from '../engine/state';
import type { SavedGame } from '../storage/format';
import { shoeOfDeal } from './deal-cards';
import type { Sitting } from './sitting';

const { rules, purse } = DEAL_TABLE;
const MOST_TRIES = 20;
const MOST_CODES = 10;

const neverShuffled = (): never => {
  throw new Error('One round cannot empty the shoe of a deal.');
};

function after(state: TableState, type: Move): TableState {
  const next = step(state, { type }, purse, neverShuffled);
  if ('refusal' in next) throw new Error(`The deal refuses ${type}: ${next.refusal.code}.`);
  return next.state;
}

const beforeRound = (code: string, round: number, money: Cents): TableState => ({
  rules,
  players: [{ kind: 'person', bankroll: money - DEAL_BET }],
  seats: [{ player: OWNER, line: [DEAL_BET], lastBet: DEAL_BET }],
  firstSeat: 0,
  betsMade: 0,
  shoe: shoeOfDeal(code, round),
  round: null,
  lastDay: null,
});

/** The table as a try left it. */
function tableOfTry({ code, rounds, open }: DealTry): TableState {
  const state = beforeRound(code, rounds.length + 1, purse.start + sum(rounds.map(({ net }) => net)));
  return open ? open.reduce(after, after(state, 'deal')) : state;
}

/** Puts a code's try last in the list, which is on the table. One that is unfinished goes on, unless `afresh`. */
function takeUpTry(progress: Progress, code: string, afresh: boolean): Progress {
  const unfinished = progress.tries.filter((each) => !isFinished(each));
  const earlier = afresh ? undefined : unfinished.find((each) => each.code === code);
  const taken = { code, rounds: [], open: null, ...earlier, counts: progress.calendar[code] === null };
  // A try that counts is the last to be dropped.
  const others = unfinished
    .filter((each) => each.code !== code)
    .sort((a, b) => Number(a.counts) - Number(b.counts));
  return { ...progress, tries: [...others, taken].slice(-MOST_TRIES) };
}

/** A try that an earlier release saved under an untidy code keeps its cards, and that very spelling leads to it. */
function codeMeant({ tries }: Progress, typed: string, afresh: boolean): Result<string> {
  const code = foldedCode(typed);
  const isSaved = tries.some((each) => each.code === code && (afresh || !isFinished(each)));
  return isSaved ? success(code) : parseCode(typed);
}

export function sitAtDeal({ progress, tables }: SavedGame, typed: string, afresh: boolean): Result<Sitting> {
  const code = codeMeant(progress, typed, afresh);
  if (!code.ok) return code;
  const last = progress.tries.at(-1);
  const isOnTable = last?.code === code.value && !isFinished(last) && DEAL_TABLE.id in tables;
  if (afresh && isOnTable && last.counts) return failure({ code: 'firstTryCounts' });
  const next = takeUpTry(progress, code.value, afresh);
  const taken = next.tries.at(-1);
  return success({
    table: DEAL_TABLE.id,
    progress: next,
    state: taken && (afresh || !isOnTable) ? tableOfTry(taken) : undefined,
  });
}

const playsOf = ({ decisions }: Round): Action[] => decisions.map(({ action }) => action);

/** The coach sees no more than the player did, and makes the best play off a full shoe. */
function coachsRound(code: string, number: number): Round {
  let state = after(beforeRound(code, number, purse.start), 'deal');
  for (let round = openRound(state); round; round = openRound(state))
    state = after(state, appraise(rules, round.dealer[0], pendingIn(state, round)).best);
  if (!state.round) throw new Error('The coach has no round.');
  return state.round;
}

function compared(round: Round, coachs: Round): DealRound {
  const costs = round.decisions.map((decision) =>
    shortfall(appraise(rules, round.dealer[0], decision), decision.action),
  );
  return {
    plays: playsOf(round),
    net: roundNet(round),
    coachPlays: playsOf(coachs),
    coachNet: roundNet(coachs),
    cost: DEAL_BET * sum(costs),
  };
}

/** Keeps the try on the table up with a move. A round that is settled is played by the coach, and the next shoe comes in. */
export function followDeal(progress: Progress, { state, events }: Step): Step & { progress: Progress } {
  const [before, { round }] = [progress.tries.at(-1), state];
  if (!before || !round) return { progress, state, events };
  const { code } = before;
  const settled = events.some(({ type }) => type === 'settled');
  const rounds = settled
    ? [...before.rounds, compared(round, coachsRound(code, before.rounds.length + 1))]
    : before.rounds;
  const now = { ...before, rounds, open: openRound(state) && playsOf(round) };
  const result = settled && isFinished(now) && resultOfDeal(rounds);
  const codes = result
    ? [{ code, result }, ...progress.codes.filter((each) => each.code !== code)]
    : progress.codes;
  return {
    events,
    progress: {
      ...progress,
      tries: progress.tries.with(-1, now),
      codes: codes.slice(0, MOST_CODES),
      calendar: { ...progress.calendar, ...(result && now.counts && { [code]: result }) },
    },
    state: settled ? { ...state, shoe: shoeOfDeal(code, rounds.length + 1) } : state,
  };
}
