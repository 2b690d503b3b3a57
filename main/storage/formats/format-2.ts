// Format 2, as it differs from format 1. It is frozen too: docs/reference/formats.md says how to make the next.
import * as v from 'valibot';
import { GiftEntry1, RoundEntry1, Save1, StartEntry1 } from './format-1';

const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));

export const Entry2 = v.variant('type', [
  v.object({ ...v.omit(RoundEntry1, ['serial']).entries, id }),
  v.object({ ...v.omit(StartEntry1, ['serial']).entries, id }),
  v.object({ ...v.omit(GiftEntry1, ['serial']).entries, id }),
]);
export type Entry2 = v.InferOutput<typeof Entry2>;

export const Save2 = v.object({
  ...Save1.entries,
  format: v.literal(2),
  outbox: v.optional(v.fallback(v.array(v.unknown()), [null])),
});
export type Save2 = v.InferOutput<typeof Save2>;

/** history.sqlite. docs/reference/formats.md describes each column. */
export const DATABASE_2 = `
  CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, content TEXT NOT NULL UNIQUE) STRICT;
  CREATE TABLE entries (
    place INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    format INTEGER NOT NULL,
    content TEXT NOT NULL,
    rule_set INTEGER,
    judgement TEXT,
    crc INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE rounds (
    number INTEGER PRIMARY KEY,
    place INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    day TEXT NOT NULL,
    result TEXT NOT NULL,
    mistaken INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE round_counts (
    block INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    day TEXT NOT NULL,
    result TEXT NOT NULL,
    mistaken INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    PRIMARY KEY (block, table_id, day, result, mistaken)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE documents (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    content TEXT NOT NULL,
    crc INTEGER NOT NULL,
    PRIMARY KEY (kind, name)
  ) STRICT;
`;
