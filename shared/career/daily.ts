import type { Cents } from '../game/money';
import type { Play } from '../game/play';
import type { Rules } from '../game/rules';
import { challengePurse, USUAL_RULES, type Table } from '../game/tables';
import { shortfall, type Advice } from '../maths/coach';
import { sum } from '../maths/sum';
import type { DailyTry } from './progress';

export const DAILY_HANDS = 10;
export const HAND_POINTS = 10;
export const DAILY_BET: Cents = 10_00;

/** In every hand, the best play wins at least this much more of the bet than any other. */
export const CLEAR_MARGIN = 0.02;

/** A mistake keeps a point for each of these shares of the bet that it costs less than. */
const POINT_BANDS = [0.03, 0.05, 0.08, 0.15];

export const pointsFor = (cost: number): number =>
  cost === 0 ? HAND_POINTS : POINT_BANDS.filter((band) => cost < band).length;

/** Each day has rules of its own in place of these. */
export const DAILY_TABLE: Table = {
  id: 'daily',
  name: 'daily',
  rules: { ...USUAL_RULES, insurance: false, reshuffleAt: 0.9 },
  purse: challengePurse({ start: 1000_00, least: DAILY_BET, most: DAILY_BET }),
  gesturePlay: false,
  builtIn: true,
};

/** The ways in which a day's table can differ from most casinos'. */
export const TWISTS = {
  hitsSoft17: { dealerHitsSoft17: true },
  noDoubleAfterSplit: { doubleAfterSplit: false },
  noPeek: { dealerPeeks: false },
  surrender: { lateSurrender: true },
  earlySurrender: { dealerPeeks: false, earlySurrender: 'any' },
  fiveCards: { charlie: 5 },
  sixCards: { charlie: 6 },
  doubleWins: { winPays: 2, blackjackPays: 2 },
} as const satisfies Record<string, Partial<Rules>>;
export type Twist = keyof typeof TWISTS;

export interface DailyTable {
  twists: Twist[];
  /** The cards that are out of the deck in every hand, by value. */
  gone: { value: number; count: number }[];
}

export interface DailyAnswer {
  play: Play;
  points: number;
  advice: Advice;
  /** What the chart for six decks and the usual rules would do. */
  chart: Play;
  /** Why that is not the best play here, if it is not. */
  cause: Twist | 'gone' | 'decks' | null;
}

export const isAnswered = ({ answers }: { answers: readonly unknown[] }): boolean =>
  answers.length >= DAILY_HANDS;

export const pointsIn = ({ answers }: Pick<DailyTry, 'answers'>): number[] =>
  answers.map(([, points]) => points);

export const dailyScore = ({ answers }: { answers: readonly { points: number }[] }): number =>
  sum(answers.map(({ points }) => points));

/** What the six-deck chart would have scored. */
export const chartsScore = ({ answers }: { answers: readonly DailyAnswer[] }): number =>
  sum(answers.map(({ advice, chart }) => pointsFor(shortfall(advice.standard, chart))));

/** A sign that tells how a hand went, and nothing of the hand. */
export const markFor = (points: number): string => (points === HAND_POINTS ? '+' : points > 0 ? '~' : '-');
