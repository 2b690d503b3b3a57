import * as v from 'valibot';
import type { Venue } from '../career/venues';
import { tidyText } from '../controls/typed-text';
import { MAX_BET, type Cents } from './money';
import type { Regular } from './regulars';
import { RulesSchema, type Rules } from './rules';

const Bet = v.pipe(v.number(), v.minValue(1_00), v.maxValue(MAX_BET), v.multipleOf(100));

/** For the opening bet on each hand. Where they are equal, the bet is flat. */
export const LimitsSchema = v.pipe(
  v.strictObject({ least: Bet, most: Bet }),
  v.check(({ least, most }) => least <= most, 'The minimum is over the maximum'),
);
export type Limits = v.InferOutput<typeof LimitsSchema>;

export const NO_LIMITS: Limits = { least: 1_00, most: MAX_BET };

export const isFlat = ({ least, most }: Limits): boolean => least === most;

export const CLOSURES = ['visitOver', 'dealOver', 'dailyOver', 'tournamentOver'] as const;
export type Closure = (typeof CLOSURES)[number];

/** The terms on which a table takes and gives money. */
export interface Purse extends Limits {
  start: Cents;
  /** Given on each further day that the table is open. */
  daily: Cents;
  /** Get Chips adds `topUp` while the player holds less than `topUpBelow`. With 0 there are no free chips. */
  topUp: Cents;
  topUpBelow: Cents;
  /** Counted in the player's own currency, not always in dollars. */
  localCurrency: boolean;
  /** The player has no say in who sits where. */
  fixedSeats?: true;
  /** The player may walk away to a new shoe. */
  mayLeave?: true;
  /** Who sits there, from the left, if they are not the usual regulars. */
  company?: readonly Regular[];
  /** Where people share the table, their names, by player. */
  people?: Readonly<Record<string, string>>;
  /** The one hand of the player's, counted from 0, that they have chosen to bet on. Otherwise a bet goes on each. */
  spot?: number;
  /** Why no more bets are taken. */
  closed?: Closure;
}

/** A challenge gives no chips, and chooses the seats. */
export const challengePurse = ({ start, least, most }: Limits & { start: Cents }): Purse => ({
  ...{ start, least, most },
  ...{ daily: 0, topUp: 0, topUpBelow: 0, localCurrency: false, fixedSeats: true },
});

export interface Table {
  id: string;
  name: string;
  rules: Rules;
  purse: Purse;
  /** Whether Gesture Play is on until the player says otherwise. */
  gesturePlay: boolean;
  builtIn: boolean;
  /** The felt's hue, in degrees, if it is not the usual green. */
  hue?: number;
  /** The casino that it stands in. */
  venue?: Venue;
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
    originalBetOnly: false,
    earlySurrender: null,
  },
  purse: { ...NO_LIMITS, start: 1000_00, daily: 0, topUp: 1000_00, topUpBelow: 1_00, localCurrency: false },
  gesturePlay: false,
  builtIn: true,
};

export const BLINDFOLD: Table = {
  id: 'blindfold',
  // Not in the catalogue: it goes on record.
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
    originalBetOnly: false,
    earlySurrender: null,
  },
  purse: { ...NO_LIMITS, start: 25_00, daily: 5_00, topUp: 200_00, topUpBelow: 200_00, localCurrency: true },
  gesturePlay: true,
  builtIn: true,
};

export const BUILT_IN_TABLES: readonly Table[] = [VEGAS, BLINDFOLD];

/** What most casinos offer, for other tables to differ from. */
export const USUAL_RULES: Rules = {
  ...VEGAS.rules,
  reshuffleAt: 0.75,
  doubleAfterSplit: true,
  maxSplitHands: 4,
  splitUnlikeTens: true,
  dealerPlaysAfterBust: false,
};

export const MAX_HOUSE_TABLES = 20;
export const MAX_NAME_LENGTH = 40;

export const TableId = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,47}$/));

/** A table of the player's own making. */
export const HouseTableSchema = v.object({
  id: TableId,
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
  rules: RulesSchema,
  limits: LimitsSchema,
  /** Left out, it is that of Vegas 1994. */
  start: v.optional(Bet),
});
export type HouseTable = v.InferOutput<typeof HouseTableSchema>;

export const allTables = (houseTables: readonly HouseTable[]): Table[] => [
  ...BUILT_IN_TABLES,
  ...houseTables.map(({ limits, start = VEGAS.purse.start, ...house }) => ({
    ...VEGAS,
    ...house,
    name: tidyText(house.name) || house.name,
    // A player who cannot make the smallest bet gets free chips.
    purse: { ...VEGAS.purse, ...limits, start, topUpBelow: limits.least, mayLeave: true as const },
    builtIn: false,
  })),
];
