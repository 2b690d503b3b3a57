import { hiLo } from '../../shared/cards';
import { unitOf, type Advice, type Count } from '../../shared/coach';
import type { Handlers } from '../../shared/ipc/channel';
import type { COACH_CHANNELS } from '../../shared/ipc/coach';
import { failure, success, type Result } from '../../shared/result';
import { sameRules } from '../../shared/rules';
import type { Table } from '../../shared/tables';
import { siblingsOf } from '../engine/hand';
import { allowedActions } from '../engine/legality';
import { isShuffleDue, unseenCounts } from '../engine/shoe';
import { activeHand, openRound, sum, type TableState } from '../engine/state';
import type { Thread } from '../threads/thread';
import type { COACH_JOBS } from './jobs';

type Seat = { readonly state: TableState; readonly table: Table };
type Analyst = Pick<Thread<typeof COACH_JOBS>, 'run'>;

async function answerOf<T>(work: Promise<T>): Promise<Result<T>> {
  try {
    return success(await work);
  } catch (error) {
    console.error(error);
    return failure({ code: 'coachStopped' });
  }
}

async function advice({ state }: Seat, analyst: Analyst): Promise<Result<Advice>> {
  const round = openRound(state);
  if (!round) return failure({ code: 'nothingToDecide' });
  const choice = {
    allowed: allowedActions(state),
    cards: activeHand(round).cards,
    handCount: siblingsOf(round, activeHand(round)).length,
    unseen: [...unseenCounts(state)],
  };
  return answerOf(analyst.run('advise', round.rules, round.dealer[0], choice, unitOf(round, choice.allowed)));
}

async function count({ state, table }: Seat, analyst: Analyst): Promise<Count> {
  const counts = unseenCounts(state);
  const unseen = sum(counts);
  // A whole shoe counts zero, so the cards seen are the unseen ones with the sign turned.
  const running = counts.reduce((total, copies, index) => total - copies * hiLo(index + 1), 0);
  // Each round of a deal has a shoe to itself.
  const fresh = isShuffleDue(state) || state.shoe.twoEnded || !sameRules(state.rules, table.rules);
  return {
    running,
    trueCount: Math.floor((running * 52) / unseen),
    unseen,
    edge: await analyst.run('analyseRound', table.rules, fresh ? undefined : counts),
    edgeFrom: fresh ? 'freshShoe' : openRound(state) ? 'unseenSoFar' : 'shoe',
  };
}

/** The analyst is told only what the player has seen: never the hole card or the order of the shoe. */
export const coachHandlers = (game: Seat, analyst: Analyst): Handlers<typeof COACH_CHANNELS> => ({
  advice: () => advice(game, analyst),
  count: () => answerOf(count(game, analyst)),
  strategyChart: (rules) => answerOf(analyst.run('strategyChart', rules)),
  edge: (rules) => answerOf(analyst.run('analyseRound', rules)),
});
