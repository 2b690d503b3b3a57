import type { Table } from '../game/tables';
import { DAILY_TABLE, isAnswered, type DailyAnswer, type DailyTable } from './daily';
import { DEAL_TABLE, isFinished } from './deals';
import type { DealTry, Progress, Tournament, Visit } from './progress';
import { CASINOS, type Casino } from './tour';
import { TOURNAMENT_ID, TOURNAMENT_TABLE, type SeatStanding } from './tournament';

export type OpenVisit = { kind: 'visit' } & Visit;
export type OpenDeal = { kind: 'deal' } & DealTry;

/** It has no hand that is yet to be answered. */
export interface OpenDaily extends DailyTable {
  kind: 'daily';
  date: string;
  isFirst: boolean;
  late: boolean;
  answers: DailyAnswer[];
  streak: number;
}

export interface OpenTournament extends Tournament {
  kind: 'tournament';
  /** From the left. Between rounds it has the bets of those who come before the person whose turn it is. */
  seats: SeatStanding[];
  /** The seat that bets first, in this round or the next. */
  firstSeat: number;
  played: number;
  won: number;
}

/** What the open table is being played for, if it is more than money. */
export type Challenge = OpenVisit | OpenDeal | OpenDaily | OpenTournament;

/** The tables that are reached from the Challenge menu, and not from the Table menu. */
export const CHALLENGE_TABLES: readonly Table[] = [...CASINOS, DEAL_TABLE, DAILY_TABLE, TOURNAMENT_TABLE];

export const isChallenge = (id: string): boolean => CHALLENGE_TABLES.some((table) => table.id === id);

/** A day's hands are picked to be hard, so they would skew every figure. A tournament that is put aside is no table. */
export const isOnRecord = (id: string): boolean =>
  id !== DAILY_TABLE.id && !id.startsWith(`${TOURNAMENT_ID}-`);

/** The casino whose goal must be reached first, if this one is not open yet. */
export function lockOn(casino: Casino, { stars }: Pick<Progress, 'stars'>): Casino | undefined {
  const before = CASINOS[CASINOS.indexOf(casino) - 1];
  return before && !stars[before.id]?.goal ? before : undefined;
}

/** Whether History has mistakes to review. */
export function hasMistakes(challenge: Challenge): boolean {
  if (challenge.kind === 'visit') return challenge.mistakes > 0;
  return challenge.kind === 'deal' && challenge.rounds.some(({ cost }) => cost > 0);
}

export function hasEnded(challenge: Challenge | null): boolean {
  switch (challenge?.kind) {
    case undefined:
      return false;
    case 'visit':
      return challenge.end !== null;
    case 'deal':
      return isFinished(challenge);
    case 'daily':
      return isAnswered(challenge);
    case 'tournament':
      return challenge.isOver;
  }
}

/** The first try at a day's hands is played with no help. */
export const barsHints = (challenge: Challenge | null): boolean =>
  challenge?.kind === 'daily' && challenge.isFirst && !isAnswered(challenge);

/** The coach has advice on the next bet. */
export const betMatters = (challenge: Challenge | null): challenge is OpenVisit | OpenTournament =>
  (challenge?.kind === 'visit' || challenge?.kind === 'tournament') && !hasEnded(challenge);
