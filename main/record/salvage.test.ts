import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { crc32 } from 'node:zlib';
import { afterAll, expect, test, vi } from 'vitest';
import { noticeText } from '../../renderer/notices/words';
import { NO_FILTER } from '../../shared/career/record';
import { seededRandom } from '../engine/seeded';
import { diskError } from '../storage/disk-errors';
import { FORMAT } from '../storage/formats/chain';
import { renamePatiently } from '../storage/rename';
import { readDatabase, writeDatabase } from './database';
import { databasePath } from './files';
import { RECORD_JOBS } from './jobs';
import { addEntry } from './totals';

vi.mock('../storage/rename', { spy: true });

const root = fs.mkdtempSync(join(tmpdir(), 'vegas-salvage-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

const PAGE = 4096;
const FIXTURE = new URL('../../e2e/fixtures/release-2.0.0', import.meta.url);

/** A copy of a real data folder. `damage` changes the bytes of its history, or gives others. */
function copy(damage = () => undefined, from = FIXTURE) {
  const folder = fs.mkdtempSync(join(root, 'data-'));
  fs.cpSync(from, folder, { recursive: true });
  const bytes = fs.readFileSync(databasePath(folder));
  const damaged = damage(bytes);
  fs.writeFileSync(databasePath(folder), Buffer.isBuffer(damaged) ? damaged : bytes);
  return folder;
}

function bySql(folder, sql) {
  const sqlite = new DatabaseSync(databasePath(folder));
  const rows = sqlite.prepare(sql).all();
  sqlite.close();
  return rows;
}

const roundsIn = (folder) =>
  readDatabase(databasePath(folder), ({ entries }) => entries.rounds(1, entries.roundCount)).map(
    ({ entry, judgement }) => ({ entry, judgement }),
  );
const exportOf = (folder) => RECORD_JOBS.exportCsv(folder, join(folder, 'all.csv'), 'commas', []);
const salvage = async (folder) => (await RECORD_JOBS.salvage(databasePath(folder))).value;

const SOUND = copy();
const BYTES = fs.readFileSync(databasePath(SOUND));
const ROUNDS = roundsIn(SOUND);
/** How each round's row begins, by which it can be found in the file. */
const PLACES = bySql(SOUND, 'SELECT id, content FROM rounds JOIN entries USING (place) ORDER BY number').map(
  ({ id, content }) => Buffer.from(`${id}\x04${content}`),
);
const eachPlace = (bytes, text, change) => {
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1)) change(at);
};
const flip = (text, offset) => (bytes) => eachPlace(bytes, text, (at) => (bytes[at + offset] ^= 1));
const rootOf = (name) =>
  (bySql(SOUND, `SELECT rootpage FROM sqlite_schema WHERE name = '${name}'`)[0].rootpage - 1) * PAGE;

test('one flipped bit costs one round, which is named, and the damaged file is kept as it was', async () => {
  const folder = copy(flip(PLACES[16], 200), SOUND);
  const damaged = fs.readFileSync(databasePath(folder));
  expect((await exportOf(folder)).problem).toEqual({ code: 'damaged', path: databasePath(folder) });
  const salvaged = await salvage(folder);
  expect(noticeText({ code: 'recordDamaged', ...salvaged })).toBe(
    `Your hand history was damaged, and ${ROUNDS.length - 1} rounds came back from it. 1 round could not be read: round 17 of 29 December 2026. Your money is as it was, and the damaged file is kept in the data folder as ${salvaged.file}.`,
  );
  expect(roundsIn(folder)).toEqual(ROUNDS.toSpliced(16, 1));
  expect(fs.readFileSync(join(folder, salvaged.file)).equals(damaged)).toBe(true);
  expect(fs.readdirSync(folder).filter((name) => /^history\.(?!format)/.test(name))).toEqual([
    'history.sqlite',
    salvaged.file,
  ]);
  expect(await exportOf(folder)).toEqual({ ok: true, value: 0 });
});

const everythingIn = async (folder) => [
  roundsIn(folder),
  await RECORD_JOBS.training(folder),
  await RECORD_JOBS.history(folder, NO_FILTER, 0),
  await RECORD_JOBS.statistics(folder, 'vegas', null),
  await RECORD_JOBS.mistakesByCell(folder, 'vegas'),
  readDatabase(databasePath(folder), ({ documents }) => documents.get('drills', 'vegas')),
];

test.each([
  ['its header is zeroed', (bytes) => bytes.fill(0, 0, 100)],
  ['its first page is zeroed', (bytes) => bytes.fill(0, 0, PAGE)],
  ['its page size is wrong', (bytes) => void (bytes[16] ^= 1)],
  ['its header forbids writing', (bytes) => void (bytes[18] ^= 4)],
  ['its format has a flipped bit', (bytes) => void (bytes[62] ^= 1)],
  ['a column is renamed', flip('mistaken INTEGER', 0)],
  [
    'the root of its entries is zeroed',
    (bytes) => bytes.fill(0, rootOf('entries'), rootOf('entries') + PAGE),
  ],
  ['its list of rounds is zeroed', (bytes) => bytes.fill(0, rootOf('rounds'), rootOf('rounds') + PAGE)],
  ['its table of rules is zeroed', (bytes) => bytes.fill(0, rootOf('rule_sets'), rootOf('rule_sets') + PAGE)],
  ['every copy of the rules of Vegas 1994 is changed', flip(JSON.stringify(ROUNDS[0].entry.rules), 9)],
  ['its totals are changed', flip('"months":["2026', 12)],
  [
    'a page forgets its rows',
    (bytes) => bytes.fill(0, ...[0, 16].map((at) => at + (BYTES.indexOf(PLACES[40]) & -PAGE))),
  ],
])('nothing is lost when %s', async (_, damage) => {
  const folder = copy(damage);
  const exported = await exportOf(folder);
  const outcome = exported.ok ? await RECORD_JOBS.noteTraining(folder, 'bets', true, '2001-02-03') : exported;
  expect(outcome.problem.code).toBe('damaged');
  expect(await salvage(folder)).toMatchObject({ kept: ROUNDS.length, lost: 0, progressLost: false });
  expect(await everythingIn(folder)).toEqual(await everythingIn(SOUND));
});

test('from zeroed pages and a file cut short, each round whose bytes are left comes back, in order', async () => {
  const random = seededRandom(1994);
  for (let trial = 0; trial < 12; trial++) {
    const start = PAGE * (1 + random(BYTES.length / PAGE - 1));
    const folder = copy((bytes) =>
      trial % 3 === 0
        ? bytes.subarray(0, start)
        : bytes.fill(0, start, Math.min(start + 3 * PAGE, bytes.length)),
    );
    const left = fs.readFileSync(databasePath(folder));
    const { kept, lost } = await salvage(folder);
    const ids = roundsIn(folder).map(({ entry }) => entry.id);
    const live = (text) => left.includes(text, BYTES.lastIndexOf(text));
    expect(ids).toEqual(
      expect.arrayContaining(ROUNDS.filter((_, at) => live(PLACES[at])).map(({ entry }) => entry.id)),
    );
    expect(roundsIn(folder)).toEqual(ROUNDS.filter(({ entry }) => ids.includes(entry.id)));
    expect([kept, kept + lost <= ROUNDS.length]).toEqual([ids.length, true]);
  }
});

test('a round that runs over several pages comes back', async () => {
  const folder = copy();
  const [{ entry, judgement }] = ROUNDS;
  for (const length of [2500, 3500, 9000])
    writeDatabase(databasePath(folder), (database) =>
      addEntry(database, { ...entry, id: `long ${length}`, tableName: 'é'.repeat(length / 2) }, judgement),
    );
  const before = roundsIn(folder);
  await salvage(folder);
  expect(roundsIn(folder)).toEqual(before);
});

test('lost progress in the drills is told of', async () => {
  expect(await salvage(copy(flip('"standings"', 1)))).toMatchObject({ lost: 0, progressLost: true });
});

test("a later release's history is left alone, even with a damaged header", async () => {
  const folder = copy();
  const sqlite = new DatabaseSync(databasePath(folder));
  sqlite.function('crc', (text) => crc32(text));
  sqlite.exec(
    `UPDATE entries SET format = ${FORMAT + 1}, crc = crc(concat_ws(char(10), id, ${FORMAT + 1}, content, '', '')) WHERE place = 1`,
  );
  sqlite.close();
  const bytes = fs.readFileSync(databasePath(folder)).fill(0, 0, 16);
  fs.writeFileSync(databasePath(folder), bytes);
  expect((await RECORD_JOBS.salvage(databasePath(folder))).problem).toEqual({ code: 'newer' });
  expect(fs.readFileSync(databasePath(folder)).equals(bytes)).toBe(true);
});

test('a salvage that the disk stops leaves the file in its place, to be tried again', async () => {
  const folder = copy(flip(PLACES[3], 200));
  const files = fs.readdirSync(folder);
  renamePatiently.mockImplementationOnce(() => {
    throw diskError('ENOSPC');
  });
  expect((await RECORD_JOBS.salvage(databasePath(folder))).problem).toEqual({
    code: 'disk',
    cause: 'ENOSPC',
  });
  expect(fs.readdirSync(folder)).toEqual(files);
  expect(await salvage(folder)).toMatchObject({ lost: 1, named: [{ number: 4 }] });
});
