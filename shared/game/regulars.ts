import type { Cents } from './money';

/** `steady` never changes a bet. `chase` doubles it after a loss, and `press` after a win. `creep` goes up one after a loss and down one after a win. */
type Way = 'steady' | 'chase' | 'press' | 'creep';

/** The computer's players, in the order of their portraits. A unit is the table's minimum, or $5 if that is more. */
export const REGULARS = {
  slim: { way: 'steady', units: 1 },
  dot: { way: 'creep', units: 2 },
  doc: { way: 'steady', units: 5 },
  ruby: { way: 'press', units: 1 },
  lou: { way: 'chase', units: 1 },
  mei: { way: 'steady', units: 2 },
  otis: { way: 'creep', units: 1 },
  vera: { way: 'press', units: 3 },
} as const satisfies Record<string, { way: Way; units: number }>;

export type Regular = keyof typeof REGULARS;

export const REGULAR_IDS = Object.keys(REGULARS) as Regular[];

/** `player` counts from 1. Without a `company` of its own, a table has the first few. */
export const regularAt = (
  { company = REGULAR_IDS }: { company?: readonly Regular[] },
  player: number,
): Regular => company[player - 1] ?? 'slim';

export const usualBet = (regular: Regular, least: Cents): Cents =>
  REGULARS[regular].units * Math.max(least, 5_00);

/** Past this many times their usual bet, they lose their nerve and start again. */
const BOLDEST = 8;

const AFTER: Record<Way, (usual: Cents, bet: Cents, net: Cents) => Cents> = {
  steady: (usual) => usual,
  chase: (usual, bet, net) => (net < 0 ? 2 * bet : usual),
  press: (usual, bet, net) => (net > 0 ? 2 * bet : usual),
  creep: (usual, bet, net) => Math.max(usual, bet - Math.sign(net) * usual),
};

export function nextBet(regular: Regular, least: Cents, bet: Cents, net: Cents): Cents {
  const usual = usualBet(regular, least);
  const next = net === 0 ? bet : AFTER[REGULARS[regular].way](usual, bet, net);
  return next > BOLDEST * usual ? usual : next;
}
