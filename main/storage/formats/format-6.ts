import * as v from 'valibot';
import { Entry4 } from './format-4';
import { Save5 } from './format-5';

// Format 6 adds the day's ten hands, tournaments, a visit's terms and bets, marks on a decision, a counter's plan and
// a house table's starting money. It is frozen too.

const Whole = v.pipe(v.number(), v.safeInteger());
const Count = v.pipe(Whole, v.minValue(0));
const Bet = v.pipe(Whole, v.minValue(100), v.multipleOf(100));
const Chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const [NotAList, Tables5] = Save5.entries.tables.pipe;
const Table5 = Tables5.value.entries;
const Round5 = Table5.round.wrapped.entries;
const Progress5 = Save5.entries.progress.entries;
const { key: Day, value: OldDay } = Progress5.calendar;
const [RoundEntry4, ...otherEntries] = Entry4.options;

const marks = { helped: v.optional(v.boolean()), excused: v.optional(v.boolean()) };
const sitters = {
  company: v.array(v.picklist(['slim', 'dot', 'doc', 'ruby', 'lou', 'mei', 'otis', 'vera'])),
  people: v.record(v.string(), v.string()),
};
const answers = v.pipe(v.array(v.tuple([Round5.policyPlays.item, Count])), v.maxLength(10));
const bySeat = (item: v.GenericSchema<number>): v.GenericSchema<number[]> =>
  v.pipe(v.array(item), v.length(5));

const Visit = v.object({
  terms: v.object({
    ...{ start: Bet, goal: Bet, least: Bet, most: Bet },
    rounds: v.pipe(Count, v.minValue(1), v.maxValue(200)),
    atEnd: v.boolean(),
  }),
  ...{
    rounds: Count,
    decisions: Count,
    right: Count,
    bets: Count,
    goodBets: Count,
    helped: Count,
    mistakes: Count,
  },
  isHelped: v.boolean(),
  chance: v.nullable(Chance),
  worstBet: v.nullable(v.object({ round: Count, bet: Count, best: Count, cost: Chance })),
  end: v.nullable(v.picklist(['goal', 'broke', 'time', 'short'])),
});

const Tournament = v.object({
  code: v.string(),
  venue: v.picklist(['saloon', 'gold', 'sabot', 'riverboat', 'flag', 'deck']),
  ...sitters,
  rounds: v.array(v.object({ bets: bySeat(Count), chips: bySeat(Count), chances: bySeat(Chance) })),
  isOver: v.boolean(),
  counts: v.boolean(),
});

const Round = v.object({
  ...Round5,
  decisions: v.array(v.object({ ...Round5.decisions.item.entries, ...marks })),
});

const [HouseTables5, mostHouseTables] = Save5.entries.houseTables.pipe;
const Basis4 = RoundEntry4.entries.basis.wrapped.entries;
const IndexCount = v.pipe(v.number(), v.integer(), v.minValue(-999), v.maxValue(999));
const Play = v.picklist(['hit', 'stand', 'double', 'split', 'surrender']);
const Index = v.object({
  row: v.object({
    kind: v.picklist(['hard', 'soft', 'pair']),
    value: v.number(),
    cards: v.optional(v.number()),
  }),
  up: v.picklist([2, 3, 4, 5, 6, 7, 8, 9, 10, 1]),
  ...{ below: Play, at: IndexCount, above: Play },
});
const method = v.object({
  ...Basis4.method.entries,
  reckoning: v.optional(
    v.strictObject({
      deckStep: v.picklist([0, 0.25, 0.5, 1]),
      rounding: v.picklist(['down', 'nearest', 'truncate']),
    }),
  ),
  known: v.optional(
    v.object({ insurance: v.nullable(IndexCount), indices: v.pipe(v.array(Index), v.maxLength(2000)) }),
  ),
});

export const Save6 = v.object({
  ...Save5.entries,
  format: v.literal(6),
  houseTables: v.pipe(
    v.array(
      v.object({
        ...HouseTables5.item.entries,
        start: v.optional(HouseTables5.item.entries.limits.entries.least),
      }),
    ),
    mostHouseTables,
  ),
  tables: v.pipe(NotAList, v.record(Tables5.key, v.object({ ...Table5, round: v.nullable(Round) }))),
  progress: v.object({
    ...Progress5,
    visits: v.record(Tables5.key, Visit),
    stars: v.record(Tables5.key, v.object({ goal: v.boolean(), plays: v.boolean(), bets: v.boolean() })),
    codes: v.array(v.object({ code: v.string(), result: OldDay.wrapped })),
    days: v.record(Day, v.object({ late: v.boolean(), answers })),
    daily: v.nullable(v.object({ date: Day, isFirst: v.boolean(), answers })),
    tournaments: v.array(Tournament),
    tournamentsPlayed: Count,
    tournamentsWon: Count,
  }),
});
export type Save6 = v.InferOutput<typeof Save6>;

export const Entry6 = v.variant('type', [
  v.object({
    ...RoundEntry4.entries,
    decisions: v.array(v.object({ ...RoundEntry4.entries.decisions.item.entries, ...marks })),
    basis: v.nullable(v.object({ ...Basis4, method, planned: v.optional(Count), usual: v.optional(Count) })),
    code: v.optional(v.string()),
    sitters: v.optional(v.object(sitters)),
    seatsBefore: v.optional(Count),
  }),
  ...otherEntries,
]);
