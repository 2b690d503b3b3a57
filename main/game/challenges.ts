// Where the game meets its four challenges, each of which has a file of its own.
import {
  betMatters,
  CHALLENGE_TABLES,
  hasEnded,
  isChallenge,
  type Challenge,
} from '../../shared/career/challenges';
import { DAILY_TABLE } from '../../shared/career/daily';
import { DEAL_TABLE } from '../../shared/career/deals';
import type { Progress } from '../../shared/career/progress';
import { rewardsOf } from '../../shared/career/rewards';
import { casinoOf } from '../../shared/career/tour';
import { TOURNAMENT_ID } from '../../shared/career/tournament';
import type { GameEvent } from '../../shared/game/play';
import { methodOf } from '../../shared/game/settings';
import { BUILT_IN_TABLES, type Purse, type Table } from '../../shared/game/tables';
import type { Method } from '../../shared/maths/coach';
import { isExcused } from '../coach/aims';
import { handsOf, OWNER } from '../engine/seating';
import { openRound, type Step, type TableState } from '../engine/state';
import type { SavedGame } from '../storage/format';
import { dailyTable, followDaily, dailyInPlay } from './daily';
import { followDeal } from './deals';
import { followVisit, tableOfVisit } from './tour';
import { followTournament, tournamentInPlay, tableOfTournament } from './tournament';
import { awardTrophies } from './trophies';

/** A challenge's table as its latest game has it. */
export function challengeTable(id: string, { visits, daily, tournaments }: Progress): Table | undefined {
  const [casino, visit, tournament] = [casinoOf(id), visits[id], tournaments.at(-1)];
  if (casino && visit) return tableOfVisit(casino, visit);
  if (id === DAILY_TABLE.id && daily) return dailyTable(daily);
  if (id === TOURNAMENT_ID && tournament) return tableOfTournament(tournament);
  return CHALLENGE_TABLES.find((table) => table.id === id);
}

export function challengeAt({ openTable: id, progress, tables }: SavedGame, today: string): Challenge | null {
  const [state, visit, lastTry, tournament] = [
    tables[id],
    progress.visits[id],
    progress.tries.at(-1),
    progress.tournaments.at(-1),
  ];
  if (!state) return null;
  if (id === DEAL_TABLE.id) return lastTry ? { kind: 'deal', ...lastTry } : null;
  if (id === DAILY_TABLE.id) return progress.daily && dailyInPlay(progress, progress.daily, today);
  if (id === TOURNAMENT_ID) return tournament ? tournamentInPlay(progress, tournament, state) : null;
  return visit ? { kind: 'visit', ...visit } : null;
}

export const whyClosed = (challenge: Challenge | null): Purse['closed'] =>
  challenge && hasEnded(challenge) ? `${challenge.kind}Over` : undefined;

/** Notes on the owner's latest decision whether it had help, and whether it served their goal or tournament. */
function withDecisionMarked(
  before: TableState,
  played: Step,
  challenge: Challenge | null,
  method: Method,
): Step {
  const { round } = played.state;
  const decision = round?.decisions.at(-1);
  const isNew = round && openRound(before) && round.decisions.length > (before.round?.decisions.length ?? 0);
  if (!isNew || decision?.player !== OWNER || !betMatters(challenge)) return played;
  const marked = {
    ...decision,
    ...(challenge.kind === 'visit' && challenge.isHelped && { helped: true }),
    ...(isExcused(before, decision.action, method, challenge) && { excused: true }),
  };
  return {
    ...played,
    state: { ...played.state, round: { ...round, decisions: round.decisions.with(-1, marked) } },
  };
}

function followed(
  saved: SavedGame,
  before: TableState,
  move: Step,
  today: string,
): Step & { progress: Progress } {
  const { progress, settings, openTable } = saved;
  const [challenge, casino, method] = [challengeAt(saved, today), casinoOf(openTable), methodOf(settings)];
  const played = withDecisionMarked(before, move, challenge, method);
  if (challenge?.kind === 'deal') return followDeal(progress, played);
  if (challenge?.kind === 'daily') return followDaily(progress, played);
  if (challenge?.kind === 'tournament') return followTournament(progress, played);
  const player = { name: settings.registeredTo, date: today, method };
  return { ...played, progress: casino ? followVisit(progress, casino, before, played, player) : progress };
}

/** What a move at a real table does to the player's progress, and the step with the news of that added. */
export function withProgress(
  saved: SavedGame,
  before: TableState,
  move: Step,
  today: string,
): Step & { progress: Progress } {
  const { openTable, settings } = saved;
  const { state, events, progress } = followed(saved, before, move, today);
  if (!state.round || !events.some(({ type }) => type === 'settled')) return { state, events, progress };

  // A day's hands are picked and not dealt, and a friend's are not the owner's.
  const round = openTable === DAILY_TABLE.id || handsOf(state.round).length === 0 ? null : state.round;
  const awarded = awardTrophies(progress, round, today, methodOf(settings));
  const had = rewardsOf(saved.progress);
  const prizes: GameEvent[] = [
    ...awarded.won.map((trophy) => ({ type: 'trophy', trophy }) as const),
    ...rewardsOf(awarded.progress).flatMap((reward) =>
      had.includes(reward) ? [] : ({ type: 'reward', reward } as const),
    ),
  ];
  const news: GameEvent[] = [
    ...(isChallenge(openTable) ? [{ type: 'scored' } as const] : []),
    // The two source tables stay as they were, so there a trophy goes to the shelf without a word.
    ...(BUILT_IN_TABLES.some(({ id }) => id === openTable) ? [] : prizes),
  ];
  return { state, events: [...events, ...news], progress: awarded.progress };
}
