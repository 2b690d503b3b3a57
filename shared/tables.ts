import * as v from 'valibot';
import type { Cents } from './money';
import { RulesSchema, type Rules } from './rules';

export interface Purse {
  start: Cents;
  /** Given on each further day that the table is open. */
  daily: Cents;
  /** Get Chips adds `topUp` while the player holds less than `topUpBelow`. */
  topUp: Cents;
  topUpBelow: Cents;
  /** Counted in the player's own currency, not always in dollars. */
  localCurrency: boolean;
}

export interface Table {
  id: string;
  name: string;
  rules: Rules;
  purse: Purse;
  /** Whether Gesture Play is on until the player says otherwise. */
  gesturePlay: boolean;
  builtIn: boolean;
}

export const VEGAS: Table = {
  id: 'vegas',
  name: 'Vegas 1994',
  rules: {
    decks: 6,
    reshuffleAt: 0.9,
    dealerHitsSoft17: false,
    dealerPeeks: true,
    insurance: true,
    blackjackPays: 1.5,
    winPays: 1,
    doubleOn: 'any',
    doubleAfterSplit: false,
    maxSplitHands: 2,
    splitUnlikeTens: false,
    resplitAces: false,
    hitSplitAces: false,
    charlie: null,
    lateSurrender: false,
    dealerPlaysAfterBust: true,
  },
  purse: { start: 1000_00, daily: 0, topUp: 1000_00, topUpBelow: 1_00, localCurrency: false },
  gesturePlay: false,
  builtIn: true,
};

export const BLINDFOLD: Table = {
  id: 'blindfold',
  name: 'Blindfold',
  rules: {
    decks: 1,
    reshuffleAt: 0.75,
    dealerHitsSoft17: false,
    dealerPeeks: false,
    insurance: false,
    blackjackPays: 1.5,
    winPays: 1,
    doubleOn: 'any',
    doubleAfterSplit: true,
    maxSplitHands: 4,
    splitUnlikeTens: true,
    resplitAces: true,
    hitSplitAces: true,
    charlie: 5,
    lateSurrender: false,
    dealerPlaysAfterBust: false,
  },
  purse: { start: 25_00, daily: 5_00, topUp: 200_00, topUpBelow: 200_00, localCurrency: true },
  gesturePlay: true,
  builtIn: true,
};

export const BUILT_IN_TABLES: readonly Table[] = [VEGAS, BLINDFOLD];

export const MAX_HOUSE_TABLES = 20;
export const MAX_NAME_LENGTH = 40;

export const TableId = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,47}$/));

/** A table of the player's own making. */
export const HouseTableSchema = v.object({
  id: TableId,
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
  rules: RulesSchema,
});
export type HouseTable = v.InferOutput<typeof HouseTableSchema>;

export const allTables = (houseTables: readonly HouseTable[]): Table[] => [
  ...BUILT_IN_TABLES,
  ...houseTables.map((house) => ({ ...VEGAS, ...house, builtIn: false })),
];
