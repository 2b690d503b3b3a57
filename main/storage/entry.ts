import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { SittersSchema } from '../../shared/career/progress';
import { DECK } from '../../shared/game/cards';
import { CURRENCIES } from '../../shared/game/money';
import { OUTCOMES } from '../../shared/game/play';
import { TableId } from '../../shared/game/tables';
import { COUNTER_FIELDS, METHODS } from '../../shared/maths/coach';
import { DecisionSchema, RoundSchema } from '../engine/state';

const Whole = v.pipe(v.number(), v.safeInteger());
const Amount = v.pipe(Whole, v.minValue(0));
const { rules, policyPlays, dealer, drawn, shoe } = RoundSchema.entries;
const played = { spot: Whole, cards: v.array(v.picklist(DECK)) };

const stamp = {
  /** No other entry has it, in any copy of the data folder. The record takes each id once. */
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
  time: v.pipe(v.string(), v.isoTimestamp()),
};

const RoundEntrySchema = v.object({
  ...stamp,
  type: v.literal('round'),
  table: TableId,
  tableName: v.string(),
  currency: v.picklist(CURRENCIES),
  rules,
  bet: v.pipe(Amount, v.minValue(100), v.multipleOf(100)),
  spots: v.pipe(Amount, v.minValue(1)),
  insurance: Amount,
  hands: v.array(v.object({ ...played, stake: Whole, outcome: v.picklist(OUTCOMES) })),
  others: v.array(v.object(played)),
  othersPlays: policyPlays,
  dealer,
  drawn,
  decisions: v.array(DecisionSchema),
  /** The player's method, and the shoe that they bet into. A round from before there were methods has neither. */
  basis: v.nullable(
    v.object({
      method: v.object({ name: v.picklist(METHODS), ...COUNTER_FIELDS }),
      shoe,
      /** Where bets were judged: what the player's plan would have put on these hands together. */
      planned: v.optional(Amount),
      /** What the player bet on this shoe's first round, where that was not the same. */
      usual: v.optional(Amount),
    }),
  ),
  /** Of a deal or a tournament. */
  code: v.optional(v.string()),
  /** In a tournament: who the others were, and how many of them played before the owner. Elsewhere they all did. */
  sitters: v.optional(SittersSchema),
  seatsBefore: v.optional(Amount),
  net: Whole,
  /** All that the player held at this table once the round was paid. */
  money: Whole,
});

export const EntrySchema = v.variant('type', [
  RoundEntrySchema,
  v.object({
    ...stamp,
    type: v.literal('start'),
    table: TableId,
    why: v.picklist(['opened', 'newGame', 'cleared', 'recovered']),
    money: Whole,
  }),
  v.object({
    ...stamp,
    type: v.literal('gift'),
    table: TableId,
    why: v.picklist(['daily', 'getChips']),
    amount: Whole,
  }),
]);

export type Entry = v.InferOutput<typeof EntrySchema>;
export type RoundEntry = v.InferOutput<typeof RoundEntrySchema>;
export type StartEntry = Extract<Entry, { type: 'start' }>;

type Unstamped<Kind> = Kind extends Entry ? Omit<Kind, keyof typeof stamp> : never;

/** An entry that is yet to get its identity and its time. */
export type NewEntry = Unstamped<Entry>;

/** The id starts with the time, which keeps the database's index of ids quick to add to. */
export const stamped = (entry: NewEntry, time: string): Entry => ({
  id: `${time.slice(0, 19).replace(/\D/g, '')}.${randomBytes(12).toString('base64url')}`,
  time,
  ...entry,
});
