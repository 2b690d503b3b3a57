// Format 1, as the first release wrote it. It is frozen: players have these files, so never change it,
// and never import the game's own types here.
import { crc32 } from 'node:zlib';
import * as v from 'valibot';

const Whole = v.pipe(v.number(), v.safeInteger());
const Amount = v.pipe(Whole, v.minValue(0));
const Stake = v.pipe(Amount, v.minValue(100), v.multipleOf(100));
const Card = v.picklist([...'shdc'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit)));
const Cards = v.array(Card);
const Action = v.picklist(['hit', 'stand', 'double', 'split', 'surrender', 'insure', 'decline']);
const TableId = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,47}$/));

const RULE_FIELDS = {
  decks: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(8)),
  reshuffleAt: v.pipe(v.number(), v.minValue(0.25), v.maxValue(0.9)),
  dealerHitsSoft17: v.boolean(),
  dealerPeeks: v.boolean(),
  insurance: v.boolean(),
  blackjackPays: v.picklist([1.5, 1.2, 1, 2]),
  winPays: v.picklist([1, 2]),
  doubleOn: v.picklist(['any', '9-11', '10-11']),
  doubleAfterSplit: v.boolean(),
  maxSplitHands: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(4)),
  splitUnlikeTens: v.boolean(),
  resplitAces: v.boolean(),
  hitSplitAces: v.boolean(),
  charlie: v.nullable(v.picklist([5, 6, 7])),
  lateSurrender: v.boolean(),
  dealerPlaysAfterBust: v.boolean(),
};
const RULE_NAMES = Object.keys(RULE_FIELDS) as (keyof typeof RULE_FIELDS)[];

const Rules = v.pipe(
  v.strictObject(RULE_FIELDS),
  v.check((rules) => rules.dealerPeeks || !rules.lateSurrender),
);

const Dealer = v.tupleWithRest([Card, Card], Card);

const Decisions = v.array(
  v.object({
    action: Action,
    allowed: v.array(Action),
    hand: Amount,
    handCount: Amount,
    cards: Cards,
    unseen: v.pipe(v.array(Amount), v.length(10)),
  }),
);

const Hand = v.object({
  cards: v.pipe(Cards, v.minLength(2)),
  stake: Stake,
  doubled: v.boolean(),
  surrendered: v.boolean(),
});

const TableState = v.object({
  rules: Rules,
  bankroll: Amount,
  line: v.array(Stake),
  lastBet: v.pipe(Amount, v.multipleOf(100)),
  shoe: v.object({ cards: Cards, discards: Cards, refilled: v.boolean() }),
  round: v.nullable(
    v.object({
      phase: v.picklist(['insurance', 'playing', 'over']),
      rules: Rules,
      bet: Stake,
      insurance: Amount,
      hands: v.pipe(v.array(Hand), v.minLength(1), v.maxLength(4)),
      active: Amount,
      dealer: Dealer,
      drawn: Cards,
      decisions: Decisions,
    }),
  ),
  lastDay: v.nullable(v.pipe(v.string(), v.isoDate())),
});

// A line's check depends on the order of the fields in these schemas.
const stamp = { serial: v.pipe(Whole, v.minValue(1)), time: v.pipe(v.string(), v.isoTimestamp()) };

export const RoundEntry1 = v.object({
  ...stamp,
  type: v.literal('round'),
  table: TableId,
  tableName: v.string(),
  currency: v.picklist(['USD', 'GBP', 'EUR']),
  rules: Rules,
  bet: Stake,
  insurance: Amount,
  hands: v.array(
    v.object({
      cards: Cards,
      stake: Whole,
      outcome: v.picklist(['blackjack', 'charlie', 'win', 'push', 'lose', 'bust', 'surrender']),
    }),
  ),
  dealer: Dealer,
  drawn: Cards,
  decisions: Decisions,
  net: Whole,
  money: Whole,
});

export const StartEntry1 = v.object({
  ...stamp,
  type: v.literal('start'),
  table: TableId,
  why: v.picklist(['opened', 'newGame', 'cleared', 'recovered']),
  money: Whole,
});

export const GiftEntry1 = v.object({
  ...stamp,
  type: v.literal('gift'),
  table: TableId,
  why: v.picklist(['daily', 'getChips']),
  amount: Whole,
});

export const Entry1 = v.variant('type', [
  RoundEntry1,
  StartEntry1,
  GiftEntry1,
  v.object({ ...stamp, type: v.literal('cleared') }),
]);
export type Entry1 = v.InferOutput<typeof Entry1>;

const NotAList = v.pipe(
  v.unknown(),
  v.check((data) => !Array.isArray(data)),
);

/** saved-game.json. The entries of its outbox are read one by one, so that a bad one costs only itself. */
export const Save1 = v.object({
  format: v.literal(1),
  settings: v.pipe(NotAList, v.looseObject({})),
  openTable: v.optional(v.unknown()),
  houseTables: v.pipe(
    v.array(v.object({ id: TableId, name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(40)), rules: Rules })),
    v.maxLength(20),
  ),
  tables: v.pipe(NotAList, v.record(TableId, TableState)),
  outbox: v.optional(v.fallback(v.object({ entries: v.array(v.unknown()) }), { entries: [null] })),
});
export type Save1 = v.InferOutput<typeof Save1>;

/** An entry's line of history.jsonl, less its check. `entry` must be as `Entry1` gives it. */
export const lineContent = (entry: Entry1): string =>
  JSON.stringify({
    format: 1,
    ...entry,
    ...(entry.type === 'round' && { rules: RULE_NAMES.map((name) => entry.rules[name]) }),
  });

const unpackRules = (values: unknown): unknown =>
  Array.isArray(values) && Object.fromEntries(RULE_NAMES.map((name, index) => [name, values[index]]));

/** Null for a line that is damaged or of another format. The check is of the content, not of its spacing. */
export function parseLine(line: string): Entry1 | null {
  let fields: Partial<Record<string, unknown>> | null;
  try {
    fields = JSON.parse(line.trim()) as typeof fields;
  } catch {
    return null;
  }
  if (fields?.format !== 1) return null;
  const parsed = v.safeParse(Entry1, { ...fields, rules: unpackRules(fields.rules) }, { abortEarly: true });
  return parsed.success && crc32(lineContent(parsed.output)) === fields.check ? parsed.output : null;
}

export const DrillProgress1 = v.object({
  answered: Amount,
  standings: v.record(v.string(), v.object({ rightRunning: Amount, askedAt: Amount, mistakes: Amount })),
});
export type DrillProgress1 = v.InferOutput<typeof DrillProgress1>;

/** drills.progress is a line with a 1 and the CRC-32 of the next, which lists each table's progress. Null if damaged. */
export function parseDrills(text: string): [table: string, DrillProgress1][] | null {
  const [seal, json = ''] = text.trim().split(/\s*\n\s*/);
  if (seal !== `1 ${crc32(json)}`) return null;
  const parsed = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.array(v.tuple([TableId, DrillProgress1]))),
    json,
  );
  return parsed.success ? parsed.output : null;
}
