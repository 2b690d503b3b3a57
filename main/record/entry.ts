import * as v from 'valibot';
import { DECK } from '../../shared/cards';
import { CURRENCIES } from '../../shared/money';
import { OUTCOMES } from '../../shared/play';
import { TableId } from '../../shared/tables';
import { RoundSchema } from '../engine/state';

const Whole = v.pipe(v.number(), v.safeInteger());
const { rules, bet, insurance, dealer, drawn, decisions } = RoundSchema.entries;

const stamp = {
  /** One more than the entry before. It tells which entries of the outbox the record already has. */
  serial: v.pipe(Whole, v.minValue(1)),
  time: v.pipe(v.string(), v.isoTimestamp()),
};

const RoundEntrySchema = v.object({
  ...stamp,
  type: v.literal('round'),
  table: TableId,
  tableName: v.string(),
  currency: v.picklist(CURRENCIES),
  rules,
  bet,
  insurance,
  hands: v.array(v.object({ cards: v.array(v.picklist(DECK)), stake: Whole, outcome: v.picklist(OUTCOMES) })),
  dealer,
  drawn,
  decisions,
  net: Whole,
  /** All that the player held at this table once the round was paid. */
  money: Whole,
});

const EntrySchema = v.variant('type', [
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
  v.object({ ...stamp, type: v.literal('cleared') }),
]);

export type Entry = v.InferOutput<typeof EntrySchema>;
export type RoundEntry = v.InferOutput<typeof RoundEntrySchema>;
export type StartEntry = Extract<Entry, { type: 'start' }>;

type Unstamped<Kind> = Kind extends Entry ? Omit<Kind, keyof typeof stamp> : never;

/** An entry that is yet to get its serial number and its time. */
export type News = Unstamped<Entry>;

/** The part of the saved game that holds entries until they are safely in the record. */
export const OutboxSchema = v.object({
  /** The serial number of the latest entry, whether or not it is still here. */
  serial: v.pipe(Whole, v.minValue(0)),
  entries: v.array(EntrySchema),
});
export type Outbox = v.InferOutput<typeof OutboxSchema>;

/** Its fields come out in one fixed order, whatever order they came in. */
export function parseEntry(data: unknown): Entry | null {
  const parsed = v.safeParse(EntrySchema, data, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}
