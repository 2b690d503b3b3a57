// What the goal of a visit makes of bets and plays.
import type { Visit } from '../../shared/career/progress';
import { valueOf, type Counts } from '../../shared/game/cards';
import type { Cents } from '../../shared/game/money';
import type { Rules } from '../../shared/game/rules';
import type { Aim, GoalBet, GoalTerms } from '../../shared/maths/goal';
import { moneyHeld } from '../engine/funds';
import { allowedActions } from '../engine/legality';
import { activeSeat } from '../engine/seating';
import { unseenCounts } from '../engine/shoe';
import type { Round, TableState } from '../engine/state';
import { AimSolver } from '../odds/aim';
import { GoalChances } from '../odds/goal';
import { prospectOf, TENTHS } from '../odds/hand-plan';
import { analyseRound } from '../odds/round';
import { roundModelOf } from '../odds/round-model';
import { seatInPlay } from '../odds/seat-in-play';

/** A bet is no mistake if it gives up no more of the chance than this, nor more than this share of it. */
const BET_SLACK = { points: 0.02, share: 0.1 };

/** A smaller gain could be the model's own error. */
const PLAY_MARGIN = 0.005;

type VisitSoFar = Pick<Visit, 'terms' | 'rounds'>;

let known: { key: string; chances: GoalChances } | undefined;

/** The latest is kept. */
function chancesAt(rules: Rules, terms: GoalTerms): GoalChances {
  const key = JSON.stringify([rules, terms]);
  if (known?.key !== key) known = { key, chances: new GoalChances(rules, terms) };
  return known.chances;
}

const roundsLeft = ({ terms, rounds }: VisitSoFar): number => Math.max(terms.rounds - rounds, 0);

const isNear = (chance: number, best: number): boolean =>
  best - chance <= Math.min(BET_SLACK.points, BET_SLACK.share * best);

export const chanceOfGoal = (rules: Rules, visit: VisitSoFar, money: Cents): number =>
  chancesAt(rules, visit.terms).best(money, roundsLeft(visit)).chance;

export function adviseGoalBet(rules: Rules, visit: VisitSoFar, money: Cents): GoalBet {
  const chances = chancesAt(rules, visit.terms);
  const { bet, chance } = chances.best(money, roundsLeft(visit));
  const choices = chances.choices(money, roundsLeft(visit));
  const lower = choices.findLastIndex((each) => each.bet < bet && !isNear(each.chance, chance));
  const upper = choices.findIndex((each) => each.bet > bet && !isNear(each.chance, chance));
  const [from, to] = [choices[lower + 1], choices.at(upper < 0 ? -1 : upper - 1)];
  return { kind: 'goal', bet, chance, from: from?.bet ?? bet, to: to?.bet ?? bet };
}

/** Null for a bet that is good off a full shoe, or off the `shoe` that it was made into, as a counter's may be. */
export function betMistake(
  rules: Rules,
  visit: VisitSoFar,
  money: Cents,
  bet: Cents,
  shoe: Counts,
): { best: Cents; cost: number } | null {
  const [chances, left] = [chancesAt(rules, visit.terms), roundsLeft(visit)];
  const [best, chance] = [chances.best(money, left), chances.withBet(money, left, bet)];
  if (isNear(chance, best.chance)) return null;
  const lean = analyseRound(rules, shoe) - roundModelOf(rules).edge;
  const most = Math.max(...chances.choices(money, left, lean).map((each) => each.chance));
  return isNear(chances.withBet(money, left, bet, lean), most)
    ? null
    : { best: best.bet, cost: best.chance - chance };
}

export function goalAim(state: TableState, round: Round, visit: VisitSoFar): Aim {
  const [chances, left] = [chancesAt(round.rules, visit.terms), roundsLeft(visit)];
  const [seat, money] = [activeSeat(round), moneyHeld(state)];
  const solver = new AimSolver(
    prospectOf(round.rules, valueOf(round.dealer[0]), unseenCounts(state)),
    (net) => chances.after(money + (net * seat.bet) / TENTHS, left - 1),
  );
  const hands = seatInPlay(state, round, seat);
  return {
    kind: 'goal',
    chances: Object.fromEntries(allowedActions(state).map((action) => [action, solver.value(hands, action)])),
    margin: left === 1 ? PLAY_MARGIN : null,
  };
}
