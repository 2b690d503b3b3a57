// Format 3 adds seats, two rules, table limits, and the player's progress. It is frozen, as the others are.
import * as v from 'valibot';
import { Entry2, Save2 } from './format-2';

const Whole = v.pipe(v.number(), v.safeInteger());
const Amount = v.pipe(Whole, v.minValue(0));
const Day = v.pipe(v.string(), v.isoDate());
const PLAYS = ['hit', 'stand', 'double', 'split', 'surrender'] as const;
const Actions = v.array(v.picklist([...PLAYS, 'insure', 'decline']));
const Bet = v.pipe(v.number(), v.minValue(100), v.maxValue(999_999_999_00), v.multipleOf(100));
const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const [RoundEntry2, ...otherEntries] = Entry2.options;
const [NotAList, Tables2] = Save2.entries.tables.pipe;
const TableId = Tables2.key;
const Table2 = Tables2.value.entries;
const Round2 = Table2.round.wrapped.entries;

const Rules = v.strictObject({
  ...Table2.rules.entries,
  originalBetOnly: v.boolean(),
  earlySurrender: v.nullable(v.picklist(['notAce', 'any'])),
});
const spots = v.pipe(Amount, v.minValue(1));
const othersPlays = v.array(v.picklist(PLAYS));
const Hand = v.object({ spot: Amount, ...Round2.hands.item.entries, gathered: v.boolean() });

const Table = v.object({
  ...Table2,
  rules: Rules,
  seating: v.strictObject({ spots: whole(1, 3), others: whole(0, 4) }),
  shoe: v.object({ ...Table2.shoe.entries, twoEnded: v.boolean() }),
  round: v.nullable(
    v.object({
      ...Round2,
      rules: Rules,
      spots,
      hands: v.pipe(v.array(Hand), v.minLength(1), v.maxLength(12)),
      others: v.array(Hand),
      othersPlays,
    }),
  ),
});

const Progress = v.object({
  visits: v.record(
    TableId,
    v.object({
      rounds: Amount,
      decisions: Amount,
      right: Amount,
      end: v.nullable(v.picklist(['goal', 'broke', 'time'])),
    }),
  ),
  stars: v.record(TableId, v.object({ goal: v.boolean(), accuracy: Amount })),
  scores: v.array(v.object({ score: Amount, name: v.string(), casino: TableId, date: Day })),
  trophies: v.record(v.string(), Day),
  winsRunning: Amount,
  tries: v.array(
    v.object({
      code: v.string(),
      counts: v.boolean(),
      rounds: v.array(
        v.object({ plays: Actions, net: Whole, coachPlays: Actions, coachNet: Whole, cost: v.number() }),
      ),
      open: v.nullable(Actions),
    }),
  ),
  calendar: v.record(
    Day,
    v.nullable(v.object({ net: Whole, coachNet: Whole, cost: Whole, marks: v.string() })),
  ),
});

const PlayedHand = RoundEntry2.entries.hands.item.entries;

export const Entry3 = v.variant('type', [
  v.object({
    ...RoundEntry2.entries,
    rules: Rules,
    spots,
    hands: v.array(v.object({ spot: Whole, ...PlayedHand })),
    others: v.array(v.object({ spot: Whole, cards: PlayedHand.cards })),
    othersPlays,
  }),
  ...otherEntries,
]);
export type Entry3 = v.InferOutput<typeof Entry3>;

export const Save3 = v.object({
  ...Save2.entries,
  format: v.literal(3),
  houseTables: v.pipe(
    v.array(
      v.object({
        ...Save2.entries.houseTables.item.entries,
        rules: Rules,
        limits: v.strictObject({ least: Bet, most: Bet }),
      }),
    ),
    v.maxLength(20),
  ),
  tables: v.pipe(NotAList, v.record(TableId, Table)),
  progress: Progress,
});
export type Save3 = v.InferOutput<typeof Save3>;
