import * as v from 'valibot';
import type { Card, Counts } from '../game/cards';
import type { Cents, Currency } from '../game/money';
import type { Action, Outcome } from '../game/play';
import { TableId } from '../game/tables';
import type { TableView } from '../game/view';
import type { Standard, Verdict } from '../maths/coach';
import type { ChartRowId } from '../maths/odds';
import type { Sitters } from './progress';

export const ROUND_RESULTS = ['won', 'lost', 'pushed'] as const;
export type RoundResult = (typeof ROUND_RESULTS)[number];

/** A round goes by its money, whatever its separate hands did. */
export function resultOf(net: Cents): RoundResult {
  if (net === 0) return 'pushed';
  return net > 0 ? 'won' : 'lost';
}

/** What every answer from the record says about the record as a whole. */
export interface Overview {
  /** The share of the record that has been read. Below 1, the figures are not yet complete. */
  progress: number;
  /** The rounds that are left out, because the record cannot be written just now. */
  waiting: number;
  /** The lines that could not be read, and the numbers of the first few. */
  skipped: { count: number; lines: number[] };
  /** Every table with a round on record, deleted ones included. */
  tables: { id: string; name: string; currency: Currency }[];
  /** The months with a round on record, as YYYY-MM, latest first. */
  months: string[];
}

/** The part of an overview that the record's own thread cannot know. */
export type Completeness = Pick<Overview, 'progress' | 'waiting'>;

export const PERIODS = ['today', 'allTime'] as const;
export type Period = (typeof PERIODS)[number];

export interface Figures extends Record<RoundResult, number> {
  rounds: number;
  blackjacks: number;
  charlies: number;
  doubles: number;
  splits: number;
  insured: number;
  insuranceWon: number;
  decisions: number;
  mistakes: number;
  /** The present run: wins if above zero, losses if below. A push neither ends nor lengthens it. */
  streak: number;
  longestWinning: number;
  longestLosing: number;
  highWater: Cents;
  /** The opening bets together. */
  bets: Cents;
  gifts: Cents;
  net: Cents;
}

/** They add up to the net result. Each is negative where it cost the player money. */
type Parts = Record<'edge' | 'mistakes' | 'luck', Cents>;

/** The money held after `round` rounds, with its extremes since the point before. */
export interface PlotPoint {
  round: number;
  money: Cents;
  /** What the player would have held without luck. */
  expected: Cents;
  low: Cents;
  high: Cents;
}

export interface Statistics extends Overview {
  figures: Figures;
  parts: Parts;
  /** They add up to the edge. */
  sources: Record<'fullShoe' | 'betting' | 'deviating', Cents>;
  /** From round 0. It is empty until a round has been played. */
  plot: PlotPoint[];
  /** How often a new start came between two rounds, and put the expected path back on the bankroll. */
  restarts: number;
  /** How many standard deviations the luck of the latest `rounds` comes to. That is all of them, but for a long record from an earlier release. */
  luck: { rounds: number; deviations: number };
  /** The bets that were not the plan's. Their cost is part of the mistakes. */
  offRamp: { bets: number; cost: Cents };
}

/** The mistakes made in one cell of a table's strategy chart. `up` is 1 for an ace. */
export interface CellMistakes {
  /** By the total alone. */
  row: ChartRowId;
  /** Of the hand last misplayed, if it had more than two cards. A Charlie table's chart goes by that too. */
  length?: number;
  up: number;
  count: number;
  cost: Cents;
}

export const PAGE_SIZE = 50;

export const lastPageOf = (matches: number): number => Math.max(Math.ceil(matches / PAGE_SIZE) - 1, 0);

const Day = v.pipe(v.string(), v.isoDate());

/** Null lets everything through. */
export const FilterSchema = v.strictObject({
  table: v.nullable(TableId),
  days: v.nullable(v.strictObject({ first: Day, last: Day })),
  result: v.nullable(v.picklist(ROUND_RESULTS)),
  mistakes: v.nullable(v.boolean()),
});
export type Filter = v.InferOutput<typeof FilterSchema>;

export const NO_FILTER: Filter = { table: null, days: null, result: null, mistakes: null };

export interface ListedRound {
  /** Its place among all the rounds on record, from 1. */
  number: number;
  /** Local time where it was played, as YYYY-MM-DDThh:mm:ss and the offset. */
  time: string;
  table: string;
  tableName: string;
  /** Of a deal or a tournament. */
  code?: string;
  /** In a tournament. */
  sitters?: Sitters;
  currency: Currency;
  /** The opening bet at each of the player's seats. */
  bets: Cents[];
  hands: { cards: Card[]; outcome: Outcome }[];
  dealer: Card[];
  net: Cents;
  mistakes: number;
  /** If the bet was one of them: the plan's, on all hands, and what the difference cost. */
  offRamp?: { planned: Cents; cost: number };
}

export interface HistoryPage extends Overview {
  matches: number;
  /** From 0, and no further than the last page there is. */
  page: number;
  /** Latest first. */
  rounds: ListedRound[];
}

export interface ReplayStep {
  view: Pick<TableView, 'dealer' | 'seats' | 'active' | 'insurance' | 'net'>;
  /** What the player did next. The last step, which shows the result, has none. */
  decision: { action: Action; verdict: Verdict; excused?: boolean } | null;
}

export interface Replay {
  round: ListedRound;
  steps: ReplayStep[];
}

export interface DrillQuestion {
  /** The same for every question on one cell of the chart. */
  topic: string;
  cards: Card[];
  up: Card;
  afterSplit: boolean;
  /** Its values name the answers that are allowed. */
  standard: Standard;
  /** The cards that were left, where the answer goes by them. */
  unseen: Counts | null;
  /** What this has cost the player at the table, or null for a common hard case. */
  own: { count: number; cost: Cents } | null;
  /** How many of the player's own mistakes there are to drill, and how many of them are learnt. */
  ownTopics: number;
  ownLearnt: number;
}

/** What stands between the cells of an export. */
export const CSV_FORMS = ['commas', 'semicolons'] as const;
export type CsvForm = (typeof CSV_FORMS)[number];
