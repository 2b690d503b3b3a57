import { t, type PlainId } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { parseMoney } from '../../shared/game/money';
import type { TripBounds, TripOdds, TripTerms } from '../../shared/maths/lab';
import type { Run, Trial } from '../../shared/maths/lab-memory';
import { roundedUp } from '../../shared/maths/risk';
import { failure, success, type Result } from '../../shared/result';
import { readWholeAmount } from '../widgets/typed-amount';
import { bettingIn, LabForm } from './form';
import { chanceBroke, chanceOfWinning, type Walk } from './outlook';
import { walkOf } from './plot-words';

/** With less cash than so many top bets, a round is too large a step for the formulas. */
export const FEW_TOP_BETS = 30;
export const MOST_HOURS = 10_000;

export const topStake = (trial: Trial): number =>
  Math.max(...bettingIn(trial).map(([, bet, hands = 1]) => bet * hands));

/** The least cash that is lost no more often than `risk`. */
function cashFor(walk: Omit<Walk, 'bankroll'>, rounds: number, risk: number): number {
  let [low, high] = [0, Math.abs(walk.win) * rounds + 8 * walk.sd * Math.sqrt(rounds)];
  for (let halvings = 0; halvings < 40; halvings++) {
    const bankroll = (low + high) / 2;
    if (chanceBroke({ ...walk, bankroll }, rounds) > risk) low = bankroll;
    else high = bankroll;
  }
  return high;
}

/** What the formulas make of a trip, and with it the bounds for playing it out if they will not do. */
export function tripByFormula(
  run: Run,
  { rounds, cash, goal, risk }: TripTerms,
): { odds: TripOdds; bounds: TripBounds | null } {
  const [walk, top] = [walkOf(run), topStake(run)];
  const carry = roundedUp(cashFor(walk, rounds, risk) + top);
  const held = { ...walk, bankroll: cash ?? carry };
  const odds = {
    carry,
    lose: chanceBroke(held, rounds),
    reach: chanceOfWinning(held, rounds, goal),
    trips: 0,
  };
  if (Math.min(carry, held.bankroll) >= FEW_TOP_BETS * top) return { odds, bounds: null };
  const margin = FEW_TOP_BETS * top;
  return { odds, bounds: { safe: cashFor(walk, rounds, 1e-4) + margin, hopeless: 2 * carry + margin } };
}

/** The trip's fields as they stand. The goal is a tenth of the bankroll until the player gives one. */
export function readTrip(
  form: LabForm,
  { roundsAnHour, bankroll }: Trial,
): Result<TripTerms & { hours: number }, Words> {
  const {
    hours: typedHours,
    cash: typedCash,
    goal: typedGoal = usualGoal(bankroll),
    risk,
  } = form.choices.trip;
  const fault = (name: PlainId, value: Words): Result<never, Words> =>
    failure(t('common-colon', { name: t(name), value }));
  const hours = parseMoney(typedHours, form.locale);
  if (!hours.ok || /\p{Sc}/u.test(typedHours) || hours.value <= 0 || hours.value > 100 * MOST_HOURS)
    return fault('lab-trip-hours', t('lab-trip-hours.fault', { most: MOST_HOURS }));
  const [cash, goal] = [
    typedCash.trim() === '' ? null : readWholeAmount(typedCash, form.locale),
    readWholeAmount(typedGoal, form.locale),
  ];
  if (cash?.ok === false) return fault('lab-trip-cash', cash.problem);
  if (!goal.ok) return fault('lab-trip-goal', goal.problem);
  const rounds = Math.max(Math.round((hours.value * roundsAnHour) / 100), 1);
  return success({
    hours: hours.value / 100,
    rounds,
    cash: cash && cash.value / 100,
    goal: goal.value / 100,
    risk,
  });
}

export const usualGoal = (bankroll: number): string => String(roundedUp(bankroll / 10));
