import type { Regular } from '../game/regulars';
import type { Rules } from '../game/rules';
import { challengePurse, USUAL_RULES, type Table } from '../game/tables';
import type { GoalTerms } from '../maths/goal';
import type { Visit } from './progress';
import type { Venue } from './venues';

/** A table of the Tour. */
export interface Casino extends Table {
  venue: Venue;
  terms: GoalTerms;
}

type Dollars = [stake: number, goal: number, least: number, most: number];

function casino(
  venue: Venue,
  name: string,
  [stake, goal, least, most]: Dollars,
  { company, hue, rounds }: { hue: number; rounds: number; company: Regular[] },
  rules: Partial<Rules>,
): Casino {
  const money = { start: stake * 100, least: least * 100, most: most * 100 };
  return {
    id: `tour-${venue}`,
    venue,
    hue,
    name,
    rules: { ...USUAL_RULES, ...rules },
    purse: { ...challengePurse(money), company },
    gesturePlay: false,
    builtIn: true,
    terms: { ...money, goal: goal * 100, rounds, atEnd: true },
  };
}

/** In the order that they open. `npm run bench -- tour` measures how often each goal is reached. */
// Not in the catalogue: these names go on record. `tableName` gives those that are shown.
export const CASINOS: readonly Casino[] = [
  casino('saloon', 'The Sawdust Saloon', [100, 130, 5, 50], { hue: 30, company: ['slim'], rounds: 10 }, {}),
  casino(
    'gold',
    "Fool's Gold",
    [250, 350, 15, 125],
    { hue: 355, company: ['lou', 'dot'], rounds: 10 },
    { decks: 1, reshuffleAt: 0.5, blackjackPays: 1.2, dealerHitsSoft17: true },
  ),
  casino(
    'sabot',
    'Le Petit Sabot',
    [500, 750, 25, 250],
    { hue: 220, company: ['vera', 'doc', 'mei'], rounds: 12 },
    { dealerPeeks: false, doubleOn: '9-11' },
  ),
  casino(
    'riverboat',
    "Charlie's Riverboat",
    [1000, 1600, 50, 500],
    { hue: 185, company: ['otis', 'ruby'], rounds: 12 },
    { decks: 4, charlie: 5 },
  ),
  casino(
    'flag',
    'The White Flag',
    [2500, 4000, 100, 1500],
    { hue: 280, company: ['dot', 'lou', 'otis', 'vera'], rounds: 12 },
    { dealerPeeks: false, originalBetOnly: true, earlySurrender: 'any' },
  ),
  casino(
    'deck',
    'The Last Deck',
    [5000, 9000, 200, 3000],
    { hue: 100, company: ['mei'], rounds: 15 },
    { decks: 1, reshuffleAt: 0.8 },
  ),
];

export const casinoOf = (id: string): Casino | undefined => CASINOS.find((each) => each.id === id);

/** The casino that a table stands in, which a tournament does too. */
export const casinoAt = ({ venue }: Pick<Table, 'venue'>): Casino | undefined =>
  CASINOS.find((each) => each.venue === venue);

export const STARS = ['goal', 'plays', 'bets'] as const;
export type Stars = Record<(typeof STARS)[number], boolean>;
export const MOST_STARS: number = STARS.length;

/** The share of right plays, or of good bets, that earns a star. */
const STAR_SHARE = 0.9;
/** Fewer than this earn none. */
export const LEAST_DECISIONS = 5;

const earnsStar = (right: number, all: number): boolean =>
  all >= LEAST_DECISIONS && right >= STAR_SHARE * all;

export const starsOfVisit = ({ end, decisions, right, bets, goodBets }: Visit): Stars => ({
  goal: end === 'goal',
  plays: earnsStar(right, decisions),
  bets: earnsStar(goodBets, bets),
});

export const countStars = (stars: Stars | undefined): number => STARS.filter((star) => stars?.[star]).length;

/** Only a visit that makes its goal has a score. */
export function visitScore(casino: Casino, { end, right, decisions, goodBets, bets }: Visit): number {
  const percentOf = (part: number, all: number): number => Math.floor((100 * part) / Math.max(all, 1));
  const points = 100 + percentOf(right, decisions) + percentOf(goodBets, bets);
  return end === 'goal' ? (CASINOS.indexOf(casino) + 1) * points : 0;
}
