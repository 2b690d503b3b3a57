import * as v from 'valibot';
import { RANKS, type Counts } from '../../shared/game/cards';
import { PLAYS } from '../../shared/game/play';
import { RuleFields, RulesSchema, type Rules } from '../../shared/game/rules';
import { VEGAS } from '../../shared/game/tables';
import type { HandQuery } from '../../shared/maths/odds';
import { failure, success, type Result } from '../../shared/result';
import { quoted } from './lines';

export type OddsQuery = HandQuery | { rules: Rules; unseen?: Counts };

type Fields = Record<string, unknown>;

/** The first five are read. The rest are answers, let through so that a reference line can be pasted whole. */
const FIELDS = ['rules', 'cards', 'up', 'unseen', 'handCount', ...PLAYS, 'splitAtMost', 'ev', 'ms'];

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const strangerIn = (fields: Fields, known: readonly string[]): string | undefined =>
  Object.keys(fields).find((name) => !known.includes(name));

export function parseFields(json: unknown, known: readonly string[]): Result<Fields, string> {
  if (!isFields(json)) return failure('a query must be a JSON object, such as {"rules":{}}');
  const stranger = strangerIn(json, known);
  return stranger === undefined ? success(json) : failure(`unknown field ${quoted(stranger)}`);
}

/** From 1 for an ace to 13 for a king. */
function parseRank(card: unknown, where: string): Result<number, string> {
  const isText = typeof card === 'string' || typeof card === 'number';
  const text = isText ? String(card) : '';
  const name = text.trim().toUpperCase().replace(/^10$/, 'T').replace(/^1$/, 'A');
  const rank = RANKS.findIndex((each) => each === name) + 1;
  if (rank > 0) return success(rank);
  return failure(
    `${where} has ${isText ? quoted(text) : 'a value'} that is not a card: use A, 2 to 10, T, J, Q or K`,
  );
}

const valueOfRank = (rank: number): number => Math.min(rank, 10);

export function parseRules(given: unknown = {}): Result<Rules, string> {
  if (!isFields(given)) return failure('rules must be an object, such as {"decks":1}');
  const stranger = strangerIn(given, Object.keys(RuleFields.entries));
  if (stranger !== undefined) return failure(`unknown rule ${quoted(stranger)}`);
  const parsed = v.safeParse(RulesSchema, { ...VEGAS.rules, ...given });
  if (parsed.success) return success(parsed.output);
  const [issue] = parsed.issues;
  return failure(`${v.getDotPath(issue) ?? 'rules'} ${issue.message}`);
}

function parseUnseen(given: unknown): Result<Counts | undefined, string> {
  if (given === undefined) return success(undefined);
  if (!isFields(given)) return failure('unseen must be an object of counts, such as {"A":4,"T":16}');
  const counts = new Array<number>(10).fill(0);
  const named = new Set<number>();
  for (const [card, count] of Object.entries(given)) {
    const rank = parseRank(card, 'unseen');
    if (!rank.ok) return rank;
    if (named.has(rank.value)) return failure(`unseen counts ${quoted(card)} twice`);
    named.add(rank.value);
    if (typeof count !== 'number' || !Number.isInteger(count) || count < 0)
      return failure(`unseen ${quoted(card)} must be a whole number, 0 or more`);
    const index = valueOfRank(rank.value) - 1;
    counts[index] = (counts[index] ?? 0) + count;
  }
  return success(counts);
}

function parseHand(
  { cards, up, handCount = 1 }: Fields,
  rules: Rules,
  unseen?: Counts,
): Result<HandQuery, string> {
  if (!Array.isArray(cards)) return failure('cards must be a list, such as ["8","8"]');
  if (up === undefined) return failure('up is missing: give the card that the dealer shows');
  if (typeof handCount !== 'number') return failure('handCount must be a number');
  const ranks: number[] = [];
  for (const card of cards) {
    const rank = parseRank(card, 'cards');
    if (!rank.ok) return rank;
    ranks.push(rank.value);
  }
  const upRank = parseRank(up, 'up');
  if (!upRank.ok) return upRank;
  const unlikeTens = ranks[0] !== ranks[1];
  return success({
    rules,
    cards: ranks.map(valueOfRank),
    up: valueOfRank(upRank.value),
    unseen,
    handCount,
    unlikeTens,
  });
}

/** Checks the form of a query. Whether its cards can be dealt is for the analyser to say. */
export function parseOddsQuery(given: unknown): Result<OddsQuery, string> {
  const fields = parseFields(given, FIELDS);
  if (!fields.ok) return fields;
  const json = fields.value;
  const rules = parseRules(json.rules);
  if (!rules.ok) return rules;
  const unseen = parseUnseen(json.unseen);
  if (!unseen.ok) return unseen;
  return ['cards', 'up', 'handCount'].some((name) => name in json)
    ? parseHand(json, rules.value, unseen.value)
    : success({ rules: rules.value, unseen: unseen.value });
}
