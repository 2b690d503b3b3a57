// Players' files outlive the code that wrote them, so no stored shape may change within a format.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, expect, test } from 'vitest';
import { NO_FILTER } from '../../shared/career/record';
import { DEFAULT_SETTINGS, methodOf, SettingsSchema } from '../../shared/game/settings';
import { VEGAS } from '../../shared/game/tables';
import { dealt, run } from '../engine/testing';
import { entriesOf } from '../game/entries';
import { EntrySchema, stamped } from '../storage/entry';
import { readSavedGame, SavedGameSchema } from '../storage/format';
import { FORMAT } from '../storage/formats/chain';
import { Entry1, Save1 } from '../storage/formats/format-1';
import { Entry2, Save2 } from '../storage/formats/format-2';
import { Entry3, Save3 } from '../storage/formats/format-3';
import { Entry4, Save4 } from '../storage/formats/format-4';
import { Save5 } from '../storage/formats/format-5';
import { Entry6, Save6 } from '../storage/formats/format-6';
import { databasePath } from './files';
import { RECORD_JOBS } from './jobs';
import { inColumnsOf } from './testing-export';

const ADVICE =
  'A stored shape has changed: make a new format and a fixture, as docs/reference/formats.md describes';

const root = fs.mkdtempSync(join(tmpdir(), 'vegas-shapes-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

const fixture = (name) => new URL(`../../e2e/fixtures/${name}`, import.meta.url);
const committed = (format) => JSON.parse(fs.readFileSync(fixture(`format-${format}-shapes.json`), 'utf8'));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** What a pipe adds to its first schema. A check that is a function cannot be described, and is left out. */
const limitsOf = ({ pipe = [] }) =>
  pipe.flatMap((step, index) => {
    if (step.kind === 'schema') return index === 0 ? limitsOf(step) : [described(step)];
    if (step.type === 'check') return [];
    return typeof step.requirement === 'function'
      ? step.type
      : [step.type, step.requirement].join(' ').trim();
  });

/** A schema as plain data. */
function described(schema) {
  const { type, entries, item, items, rest, wrapped, key, value, options, literal } = schema;
  const parts = [
    entries && mapValues(entries, described),
    ...[key, value, item, ...(items ?? []), rest, wrapped].map((part) => part && described(part)),
    ...(type === 'picklist' ? options : (options ?? []).map(described)),
    literal,
    ...limitsOf(schema),
  ].filter((part) => part !== undefined);
  return parts.every((part) => typeof part !== 'object') ? [type, ...parts].join(' ') : [type, ...parts];
}

/** The same for a value. The keys of a dictionary are data, and have a space in them. */
function shapeOf(value) {
  if (typeof value !== 'object') return typeof value;
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  const named = Object.keys(value).find((key) => /\W/.test(key));
  return named ? { '*': shapeOf(value[named]) } : mapValues(value, shapeOf);
}

async function opened(format) {
  const folder = fs.mkdtempSync(join(root, 'data-'));
  fs.cpSync(fixture(`format-${format}`), folder, { recursive: true });
  await RECORD_JOBS.importSome(folder, [], Infinity);
  return folder;
}

const TIME = '2027-01-31T12:00:00+00:00';
const METHOD = methodOf(DEFAULT_SETTINGS);

const mistakenRound = () =>
  entriesOf(VEGAS, 'USD', METHOD, run(dealt(VEGAS.rules, 'T,7,6,T').state, { type: 'stand' })).map((entry) =>
    stamped(entry, TIME),
  );

/** Of a database that today's code has filled from nothing. */
async function databaseShapes() {
  const folder = await opened(1);
  await RECORD_JOBS.add(folder, { entries: mistakenRound(), held: {}, time: TIME }, null);
  await RECORD_JOBS.noteTraining(folder, 'bets', true, TIME.slice(0, 10));
  await RECORD_JOBS.drill(folder, VEGAS, METHOD, { topic: 'hard 16 v 7', right: true });
  const sqlite = new DatabaseSync(databasePath(folder));
  const all = (sql) => sqlite.prepare(sql).all();
  const documents = all('SELECT kind, content, max(length(content)) FROM documents GROUP BY kind');
  const shapes = {
    sql: all('SELECT sql FROM sqlite_schema WHERE sql NOT NULL').map(({ sql }) => sql.replace(/\s+/g, ' ')),
    judgement: shapeOf(
      JSON.parse(all('SELECT judgement FROM entries WHERE judgement NOT NULL').at(-1).judgement),
    ),
    documents: Object.fromEntries(documents.map(({ kind, content }) => [kind, shapeOf(JSON.parse(content))])),
  };
  sqlite.close();
  return shapes;
}

test.each([
  [1, Save1, Entry1],
  [2, Save2, Entry2],
  [3, Save3, Entry3],
  [4, Save4, Entry4],
  [5, Save5, Entry4],
  [6, Save6, Entry6],
])('format %i is frozen', (format, save, entry) => {
  const frozen = committed(format);
  expect([described(save), described(entry)]).toEqual([frozen.save, frozen.entry]);
});

test('what the game stores is the latest format', async () => {
  const shapes = {
    save: described(SavedGameSchema),
    entry: described(EntrySchema),
    ...(await databaseShapes()),
  };
  const settings = mapValues(SettingsSchema.entries, described);
  // A new format gets its description here. One that exists is never rewritten.
  const path = fixture(`format-${FORMAT}-shapes.json`);
  if (!fs.existsSync(path) && !process.env.CI)
    fs.writeFileSync(path, `${JSON.stringify({ ...shapes, settings }, null, 1)}\n`);
  const { settings: storedSettings, ...stored } = committed(FORMAT);
  expect(shapes, ADVICE).toEqual(stored);
  // A new setting needs no new format, since a save without it gets the default.
  expect(settings, ADVICE).toMatchObject(storedSettings);
});

test.each(Array.from({ length: FORMAT }, (_, index) => index + 1))(
  'the folder that format %i wrote opens, and exports what it did then',
  async (format) => {
    const folder = await opened(format);
    const { kind, game } = readSavedGame(
      JSON.parse(fs.readFileSync(join(folder, 'saved-game.json'), 'utf8')),
    );
    expect([kind, game.tables.vegas.round.phase]).toEqual(['good', 'playing']);
    await RECORD_JOBS.exportCsv(folder, join(folder, 'export.csv'), 'commas', game.outbox);
    const then = fs.readFileSync(fixture(`format-${format}-export.csv`), 'utf8');
    expect(inColumnsOf(then, fs.readFileSync(join(folder, 'export.csv'), 'utf8'))).toBe(then);
    const { matches } = (await RECORD_JOBS.history(folder, NO_FILTER, 0)).value;
    for (let number = 1; number <= matches; number++) {
      const { round, steps } = (await RECORD_JOBS.replay(folder, number)).value;
      expect(steps.at(-1).view.net).toBe(round.net);
    }
  },
);
