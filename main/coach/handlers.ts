import { barsHints, betMatters, type Challenge } from '../../shared/career/challenges';
import { sameRules } from '../../shared/game/rules';
import type { Table } from '../../shared/game/tables';
import type { Handlers } from '../../shared/ipc/channel';
import type { COACH_CHANNELS } from '../../shared/ipc/coach';
import type { Advice, Count, Method, ShoeCount } from '../../shared/maths/coach';
import { countFrom, isBalanced, runningCount } from '../../shared/maths/counting';
import type { BetAdvice } from '../../shared/maths/goal';
import { sum } from '../../shared/maths/sum';
import { failure, success, type Result } from '../../shared/result';
import { moneyHeld } from '../engine/funds';
import { activeSeat, seatsOf, turnOf } from '../engine/seating';
import { isShuffleDue, unseenCounts } from '../engine/shoe';
import { openRound, type TableState } from '../engine/state';
import type { Thread } from '../threads/thread';
import { fieldOf, positionOf, seatOfPlayer } from '../tournament/position';
import { withAim } from './aims';
import { pendingIn } from './appraise';
import { adviseGoalBet, goalAim } from './goals';
import type { COACH_JOBS } from './jobs';

type OpenGame = {
  readonly state: TableState;
  readonly table: Table;
  readonly method: Method;
  readonly challenge: Challenge | null;
};
type Analyst = Pick<Thread<typeof COACH_JOBS>, 'run'>;

async function answerOf<T>(work: Promise<T>): Promise<Result<T>> {
  try {
    return success(await work);
  } catch (error) {
    console.error(error);
    return failure({ code: 'coachStopped' });
  }
}

async function advice({ state, method, challenge }: OpenGame, analyst: Analyst): Promise<Result<Advice>> {
  const round = openRound(state);
  if (barsHints(challenge)) return failure({ code: 'noHints' });
  if (!round) return failure({ code: 'nothingToDecide' });
  const choice = pendingIn(state, round);
  const seat = activeSeat(round);
  // Insurance is on all of a player's seats at once.
  const bets = (round.phase === 'insurance' ? seatsOf(round, seat.player) : [seat]).map(({ bet }) => bet);
  return answerOf(
    analyst.run('advise', method, round.rules, round.dealer[0], choice, sum(bets)).then((usual) => {
      if (challenge?.kind === 'tournament')
        return analyst.run('adviseInTournament', usual, positionOf(state, round, challenge));
      return challenge?.kind === 'visit' ? withAim(usual, goalAim(state, round, challenge)) : usual;
    }),
  );
}

async function betAdvice({ state, challenge }: OpenGame, analyst: Analyst): Promise<Result<BetAdvice>> {
  if (!betMatters(challenge) || openRound(state)) return failure({ code: 'nothingToDecide' });
  if (challenge.kind === 'visit') return success(adviseGoalBet(state.rules, challenge, moneyHeld(state)));
  return answerOf(
    analyst.run('adviseTournamentBet', state.rules, fieldOf(state, challenge), seatOfPlayer(turnOf(state))),
  );
}

function shoeCount({ state, method: { tags, reckoning } }: OpenGame): ShoeCount {
  const counts = unseenCounts(state);
  const [running, unseen] = [runningCount(tags, counts), sum(counts)];
  return {
    running,
    trueCount: isBalanced(tags) ? countFrom(tags, running, unseen, reckoning) : null,
    unseen,
  };
}

async function count(game: OpenGame, analyst: Analyst): Promise<Count> {
  const { state, table } = game;
  // Each round of a deal or a tournament has a shoe to itself.
  const fresh = isShuffleDue(state) || state.shoe.twoEnded || !sameRules(state.rules, table.rules);
  return {
    ...shoeCount(game),
    edge: await analyst.run('analyseRound', table.rules, fresh ? undefined : unseenCounts(state)),
    edgeFrom: fresh ? 'freshShoe' : openRound(state) ? 'unseenSoFar' : 'shoe',
  };
}

/**
 * The analyst is told only what the player has seen: never the hole card or the order of the shoe. Work that takes
 * seconds goes to `scholar`, so that advice never waits behind it.
 */
export const coachHandlers = (
  game: OpenGame,
  analyst: Analyst,
  scholar: Analyst,
): Handlers<typeof COACH_CHANNELS> => ({
  advice: () => advice(game, analyst),
  betAdvice: () => betAdvice(game, analyst),
  count: () => (barsHints(game.challenge) ? failure({ code: 'noHints' }) : answerOf(count(game, analyst))),
  shoeCount: () => shoeCount(game),
  indices: ({ rules, ...counter }) => answerOf(scholar.run('indices', rules, counter)),
  effectsOfRemoval: (rules) => answerOf(scholar.run('effectsOfRemoval', rules)),
  standardAtCount: (hand) => answerOf(analyst.run('standardAtCount', hand)),
  strategyChart: (rules) => answerOf(analyst.run('strategyChart', rules)),
  edge: (rules) => answerOf(analyst.run('analyseRound', rules)),
});
