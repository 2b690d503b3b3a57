/** From each amount up, bets go in steps of so much. A step is never more than a few chips. */
const STEPS = [
  [0, 1],
  [5, 5],
  [50, 25],
  [250, 50],
  [500, 100],
] as const;

/** Beyond $2,500 the steps are those of a tenth the amount, ten times over. */
const stepAt = (amount: number): number =>
  amount >= 2500 ? 10 * stepAt(amount / 10) : (STEPS.findLast(([from]) => amount >= from)?.[1] ?? 1);

/** The bets from `least` to `most` that are easy to make with chips, in dollars. A table's own limits always are. */
export function chipBets(least: number, most: number): number[] {
  const bets = [least];
  for (let bet = 1; bet < most; bet += stepAt(bet)) if (bet > least) bets.push(bet);
  return least < most ? [...bets, most] : bets;
}
