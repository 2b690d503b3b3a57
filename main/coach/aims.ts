import type { OpenTournament, OpenVisit } from '../../shared/career/challenges';
import type { Action } from '../../shared/game/play';
import { allowedIn, type Advice, type Method } from '../../shared/maths/coach';
import { excuses, playForAim, type Aim } from '../../shared/maths/goal';
import { openRound, type TableState } from '../engine/state';
import { chanceInPlay, tournamentAim } from '../tournament/plays';
import { positionOf, type TablePosition } from '../tournament/position';
import { pendingIn } from './appraise';
import { goalAim } from './goals';
import { judge } from './judge';

/** Advice that knows what the player is after. A play that serves that is right too. */
export function withAim(advice: Advice, aim: Aim | null): Advice {
  if (!aim) return advice;
  const { standard } = advice;
  const right = allowedIn(standard).filter(
    (action) => standard.right.includes(action) || excuses(aim, standard.best, action),
  );
  return { ...advice, aim, standard: { ...standard, right } };
}

export function adviseInTournament(advice: Advice, position: TablePosition): Advice {
  const [aim, { chance, error }] = [tournamentAim(position), chanceInPlay(position)];
  const usual = advice.standard.best;
  const gain = aim ? (aim.chances[playForAim(aim, usual) ?? usual] ?? 0) - (aim.chances[usual] ?? 0) : 0;
  return { ...withAim(advice, aim), winning: { chance: Math.min(chance + gain, 1), error } };
}

/** Whether an action that the player's method would call a mistake serves their visit or their tournament. */
export function isExcused(
  state: TableState,
  action: Action,
  method: Method,
  challenge: OpenVisit | OpenTournament,
): boolean {
  const round = openRound(state);
  if (!round) return false;
  const { right, best } = judge(method, round.rules, round.dealer[0], pendingIn(state, round)).standard;
  if (right.includes(action)) return false;
  const aim =
    challenge.kind === 'visit'
      ? goalAim(state, round, challenge)
      : tournamentAim(positionOf(state, round, challenge), [best, action]);
  return aim !== null && excuses(aim, best, action);
}
