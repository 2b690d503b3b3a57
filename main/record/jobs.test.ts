import fc from 'fast-check';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NO_FILTER, PAGE_SIZE, resultOf } from '../../shared/career/record';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { costOf } from '../../shared/maths/coach';
import { SYSTEMS } from '../../shared/maths/counting';
import { sum } from '../../shared/maths/sum';
import { judge } from '../coach/judge';
import { anyRules } from '../engine/arbitraries';
import { newTable, step } from '../engine/engine';
import { allowedActions } from '../engine/legality';
import { seededRandom } from '../engine/seeded';
import { dealt, run } from '../engine/testing';
import { viewOf } from '../engine/view';
import { entriesOf } from '../game/entries';
import { writeOldHistory } from '../game/testing-play';
import { analyseHand, analyseRound } from '../odds/analyser';
import { stamped } from '../storage/entry';
import { entryOnLine, oldHistoryPath } from '../storage/formats/old-record';
import { Connection } from './connection';
import { textCell } from './csv';
import { writeDatabase } from './database';
import { databasePath } from './files';
import { RECORD_JOBS } from './jobs';
import { replayRound } from './replay';
import { addEntry } from './totals';

const root = fs.mkdtempSync(join(tmpdir(), 'vegas-record-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

const newFolder = () => fs.mkdtempSync(join(root, 'data-'));

async function ask(folder, job, ...args) {
  const outcome = await RECORD_JOBS[job](folder, ...args);
  return outcome.ok ? outcome.value : outcome.problem;
}

const by = (name) => ({ name, tags: SYSTEMS['hi-lo'] });

function roundOf(cards, actions, table = VEGAS, bet = 10_00) {
  const first = dealt(table.rules, cards, bet);
  const last = actions.length > 0 ? run(first.state, ...actions.map((type) => ({ type }))) : first;
  return entriesOf(table, 'USD', by('chart'), last)[0];
}

const TIME = '2001-02-03T04:05:06-07:00';

function recordOf(...entries) {
  const folder = newFolder();
  writeDatabase(databasePath(folder), (database) => {
    for (const each of entries) addEntry(database, stamped(each, TIME));
  });
  return folder;
}

function bySql(folder, sql) {
  const sqlite = new DatabaseSync(databasePath(folder));
  sqlite.exec(sql);
  sqlite.close();
}

const WIN = roundOf('T 7 K T', ['stand']);
const LOSS = roundOf('T K 9 T', ['stand']);
const PUSH = roundOf('T K K T', ['stand']);
const STOOD_ON_11 = roundOf('6 7 5 T', ['stand']);

describe('statistics', () => {
  test('an empty folder has nothing to report', async () => {
    expect(await ask(newFolder(), 'statistics', 'vegas', null)).toMatchObject({
      figures: { rounds: 0 },
      parts: { edge: 0, mistakes: 0, luck: 0 },
      plot: [],
      tables: [],
    });
  });

  test('each kind of round is counted', async () => {
    const folder = recordOf(
      WIN,
      roundOf('A 7 K 9', []),
      PUSH,
      roundOf('6 6 5 T T T', ['double']),
      roundOf('8 T 8 T T T', ['split', 'stand', 'stand']),
      roundOf('T A 9 K', ['insure']),
      { type: 'gift', table: 'vegas', why: 'getChips', amount: 1000_00 },
      LOSS,
      roundOf('2 T 3 7 2 4 5', ['hit', 'hit', 'hit'], BLINDFOLD),
    );
    expect((await ask(folder, 'statistics', 'vegas', null)).figures).toEqual({
      ...{ rounds: 7, won: 3, lost: 2, pushed: 2, blackjacks: 1, charlies: 0, doubles: 1, splits: 1 },
      ...{
        insured: 1,
        insuranceWon: 1,
        decisions: 8,
        mistakes: 1,
        streak: -2,
        longestWinning: 3,
        longestLosing: 2,
      },
      ...{ highWater: 120_00, bets: 70_00, gifts: 1000_00, net: 15_00 },
    });
    expect((await ask(folder, 'statistics', 'blindfold', null)).figures).toMatchObject({
      rounds: 1,
      charlies: 1,
    });
  });

  test('standing on 16 against a 7 with $1,000 is split into edge, mistake and luck', async () => {
    const round = roundOf('T 7 6 T', ['stand'], VEGAS, 100_00);
    const folder = recordOf(...Array(10).fill(round));
    // The edge is 0.5788%. Against a 7, 10-6 is worth -0.4764 standing and -0.4086 hitting.
    const { parts } = await ask(folder, 'statistics', 'vegas', null);
    expect(parts.edge).toBe(-5_79);
    expect(parts.mistakes / 1000_00).toBeCloseTo(-0.4764 + 0.4086, 3);
    expect(sum(Object.values(parts))).toBe(-1000_00);
    expect(await ask(folder, 'mistakesByCell', 'vegas')).toEqual([
      { row: { kind: 'hard', value: 16 }, up: 7, count: 10, cost: -parts.mistakes },
    ]);
  });

  describe('in a shoe that is rich in tens', () => {
    const unseen = [9, 9, 9, 9, 9, 9, 9, 9, 9, 90];
    const shoe = [9, 9, 9, 9, 9, 10, 9, 9, 9, 92];
    const round = roundOf('T T 6 9', ['stand'], VEGAS, 100_00);
    const stoodBy = (name) => ({
      ...round,
      decisions: [{ ...round.decisions[0], unseen }],
      basis: name && { method: by(name), shoe },
    });
    const statisticsBy = (name) => ask(recordOf(stoodBy(name)), 'statistics', 'vegas', null);

    test('standing on 16 is judged by the method, or as it was before there were any', async () => {
      const all = await Promise.all(['chart', 'count', 'perfect', null].map(statisticsBy));
      expect(all.map(({ figures }) => figures.mistakes)).toEqual([1, 0, 0, 0]);
      expect(all[3].sources).toEqual({ fullShoe: -58, betting: 0, deviating: 0 });
    });

    test('a flat bet owes that shoe to luck, and the edge is taken apart to the cent', async () => {
      const { parts, sources } = await statisticsBy('count');
      const { stand, hit } = analyseHand({ rules: VEGAS.rules, cards: [10, 6], up: 10, unseen });
      expect([sources.betting, sources.deviating]).toEqual([0, Math.round(100_00 * (stand - hit))]);
      expect(parts.edge).toBeLessThan(100_00 * analyseRound(VEGAS.rules, shoe) - 5_00);
      expect(sum(Object.values(sources))).toBe(parts.edge);
    });

    test('the export and the replay agree with Statistics', async () => {
      const folder = recordOf(stoodBy('count'));
      const { sources } = await ask(folder, 'statistics', 'vegas', null);
      await ask(folder, 'exportCsv', join(folder, 'rounds.csv'), 'commas', []);
      const [heads, cells] = fs
        .readFileSync(join(folder, 'rounds.csv'), 'utf8')
        .trim()
        .split('\r\n')
        .map((line) => line.split(',').slice(-4));
      expect(heads).toEqual(['Method', 'Count', 'Edge from betting', 'Edge from deviating']);
      expect([cells[0], cells[1], ...cells.slice(2).map((cell) => Math.round(100 * cell))]).toEqual([
        'count',
        '16',
        sources.betting,
        sources.deviating,
      ]);
      const [{ decision }] = (await ask(folder, 'replay', 1)).steps;
      expect(decision.verdict).toMatchObject({ method: 'count', standard: { right: ['stand'] } });
    });

    test('a shoe that could never be is valued as a full one, and holds nothing up', async () => {
      const edited = { ...round, basis: { method: by('count'), shoe: shoe.with(0, 999) } };
      expect((await ask(recordOf(edited), 'statistics', 'vegas', null)).parts.edge).toBe(-58);
    });
  });

  test('today is the local date on which a round was played', async () => {
    const folder = recordOf({ ...LOSS, time: '2001-02-02T23:59:59-07:00' }, WIN, WIN);
    const roundsOn = async (date) => (await ask(folder, 'statistics', 'vegas', date)).figures.rounds;
    expect([await roundsOn('2001-02-03'), await roundsOn('2001-02-04'), await roundsOn(null)]).toEqual([
      2, 0, 3,
    ]);
  });

  test('a new start puts the expected path back on the bankroll', async () => {
    const start = { type: 'start', table: 'vegas', why: 'newGame', money: 100_00 };
    const { plot, restarts } = await ask(
      recordOf(start, LOSS, start, WIN, start),
      'statistics',
      'vegas',
      null,
    );
    expect(restarts).toBe(1);
    expect(plot.map(({ money, expected }) => [money, expected])).toEqual([
      [100_00, 100_00],
      [90_00, 99_94],
      [110_00, 99_94],
    ]);
  });
});

test('training is kept by day, and Undo Clear Record brings it back with what came since', async () => {
  const folder = newFolder();
  const note = (right, date) => ask(folder, 'noteTraining', 'trueCount', right, date);
  await note(true, '2001-02-03');
  await note(false, '2001-02-03');
  for (const date of ['2001-02-03', '2001-02-04']) {
    await ask(folder, 'clear');
    expect(await ask(folder, 'training')).toEqual({});
    await note(true, date);
  }
  await ask(folder, 'undoClear');
  expect(await ask(folder, 'training')).toEqual({
    '2001-02-03': { trueCount: { asked: 3, right: 2 } },
    '2001-02-04': { trueCount: { asked: 1, right: 1 } },
  });
});

describe('a long record', () => {
  const folder = newFolder();
  let rounds;

  beforeAll(async () => {
    writeOldHistory(folder, 2200, { end: new Date(2001, 1, 1, 1).getTime() });
    const lines = fs.readFileSync(oldHistoryPath(folder), 'utf8').trim().split('\n');
    await ask(folder, 'importSome', [], Infinity);
    rounds = lines
      .map(entryOnLine)
      .filter(({ type }) => type === 'round')
      .map((round, index) => {
        const costs = round.decisions.map(
          (each) => costOf(judge(null, round.rules, round.dealer[0], each).standard, each.action) * round.bet,
        );
        return { ...round, number: index + 1, cost: sum(costs) };
      });
  }, 120_000);

  test.each(['vegas', 'blindfold'])('the parts at %s add up, and agree with the coach', async (id) => {
    const own = rounds.filter(({ table }) => table === id);
    const { figures, parts, plot } = await ask(folder, 'statistics', id, null);
    expect(figures.net).toBe(sum(own.map(({ net }) => net)));
    expect(parts.edge + parts.mistakes + parts.luck).toBe(figures.net);
    expect(parts.mistakes).toBe(-Math.round(sum(own.map(({ cost }) => cost))));
    expect(plot.length).toBeLessThanOrEqual(512);
    expect(plot.at(-1)).toMatchObject({ round: own.length, expected: own.at(-1).money - parts.luck });
    expect(Math.max(...plot.slice(1).map(({ high }) => high))).toBe(
      Math.max(...own.map(({ money }) => money)),
    );
  });

  test('every filter and page lists what a plain search finds', async () => {
    const anyDay = fc.constantFrom('2001-01-31', '2001-02-01');
    const anyFilter = fc.record({
      table: fc.constantFrom(null, 'vegas', 'blindfold', 'gone'),
      days: fc.option(fc.record({ first: anyDay, last: anyDay }), { freq: 2 }),
      result: fc.constantFrom(null, 'won', 'lost', 'pushed'),
      mistakes: fc.constantFrom(null, true, false),
    });
    const listsRightly = async (filter, page) => {
      const { table, days, result, mistakes } = filter;
      const found = rounds
        .filter((round) => (table ?? round.table) === round.table)
        .filter(({ time }) => !days || (time.slice(0, 10) >= days.first && time.slice(0, 10) <= days.last))
        .filter(({ net }) => (result ?? resultOf(net)) === resultOf(net))
        .filter(({ cost }) => (mistakes ?? cost > 0) === cost > 0)
        .map(({ number }) => number)
        .reverse();
      const answer = await ask(folder, 'history', filter, page);
      expect(answer.matches).toBe(found.length);
      expect(answer.page).toBe(Math.max(0, Math.min(page, Math.floor((found.length - 1) / PAGE_SIZE))));
      expect(answer.rounds.map(({ number }) => number)).toEqual(
        found.slice(answer.page * PAGE_SIZE).slice(0, PAGE_SIZE),
      );
    };
    const examples = [0, 3, 23, 99].map((page) => [NO_FILTER, page]);
    await fc.assert(fc.asyncProperty(anyFilter, fc.nat(30), listsRightly), {
      seed: 1994,
      numRuns: 60,
      examples,
    });
  });

  test('the export has every round, and its columns add up to the statistics', async () => {
    const path = join(folder, 'export.csv');
    await ask(folder, 'exportCsv', path, 'commas', []);
    const [names, ...rows] = fs
      .readFileSync(path, 'utf8')
      .trim()
      .split('\r\n')
      .map((row) => row.split(','));
    const total = (name) =>
      Math.round(
        100 *
          sum(rows.filter((row) => row[3] === '"Vegas 1994"').map((row) => Number(row[names.indexOf(name)]))),
      );
    const { parts, figures } = await ask(folder, 'statistics', 'vegas', null);
    expect(rows).toHaveLength(2200);
    expect(['Net', 'From edge', 'From mistakes'].map(total)).toEqual([
      figures.net,
      parts.edge,
      parts.mistakes,
    ]);
  });
});

describe('damage', () => {
  const overwrite = (path, from, to, start = 0) => {
    const bytes = fs.readFileSync(path);
    bytes.write(to, bytes.indexOf(from, start));
    fs.writeFileSync(path, bytes);
  };
  const overwriteIndex = (path, from, to) => {
    const sqlite = new DatabaseSync(path);
    const { start } = sqlite
      .prepare(
        "SELECT (rootpage - 1) * page_size AS start FROM sqlite_schema, pragma_page_size WHERE type = 'index' AND tbl_name = 'documents'",
      )
      .get();
    sqlite.close();
    overwrite(path, from, to, start);
  };

  test.each([
    ['garbage', (path) => fs.writeFileSync(path, 'not a database '.repeat(99))],
    ['cut short', (path) => fs.truncateSync(path, fs.statSync(path).size / 2)],
    ['zeroed after its first page', (path) => fs.writeFileSync(path, fs.readFileSync(path).fill(0, 4096))],
    ['changed in a round', (path) => overwrite(path, '"net":-1000,"money"', '"net":-9000')],
    ['changed in its rules', (path) => overwrite(path, '{"decks":6', '{"decks":8')],
    ['changed in its totals', (path) => overwrite(path, '"months":["2001', '"months":["2002')],
    ['changed in a column name', (path) => overwrite(path, 'mistaken INTEGER', 'mistakes')],
    ['of an unknown file format', (path) => fs.writeFileSync(path, fs.readFileSync(path).fill(99, 47, 48))],
    ['changed in the index of its totals', (path) => overwriteIndex(path, 'summary', 'summarz')],
    ['short of a round', (_, folder) => bySql(folder, 'DELETE FROM entries WHERE place = 2')],
  ])('a database that is %s is found out, and kept as it is', async (_, damage) => {
    const folder = recordOf(WIN, LOSS, PUSH);
    damage(databasePath(folder), folder);
    const bytes = fs.readFileSync(databasePath(folder));
    const { code, path } = await ask(folder, 'history', NO_FILTER, 0);
    const { file } = await ask(path, 'salvage');
    expect([code, fs.readdirSync(folder)]).toEqual(['damaged', ['history.sqlite', file]]);
    expect(file).toMatch(/^history\.sqlite\.damaged-/);
    expect(fs.readFileSync(join(folder, file)).equals(bytes)).toBe(true);
  });

  test("a mistake in the game's own SQL is not taken for damage", () => {
    const path = databasePath(recordOf(WIN));
    expect(() =>
      Connection.transact(path, 'read', (connection) => connection.rows('SELECT nothing_such')),
    ).toThrow('no such column');
  });

  test('a database from a newer version is left untouched', async () => {
    const folder = recordOf(WIN);
    bySql(folder, 'PRAGMA user_version = 99; DROP TABLE rounds');
    const bytes = fs.readFileSync(databasePath(folder));
    expect(await ask(folder, 'add', { entries: [], held: { vegas: 1 }, time: TIME }, null)).toEqual({
      code: 'newer',
    });
    expect(await ask(folder, 'clear')).toEqual({ code: 'newer' });
    expect(fs.readFileSync(databasePath(folder)).equals(bytes)).toBe(true);
  });

  test('a database that cannot be read gives its cause', async () => {
    const folder = newFolder();
    fs.mkdirSync(databasePath(folder));
    expect(await ask(folder, 'history', NO_FILTER, 0)).toEqual({ code: 'disk', cause: 'EISDIR' });
  });

  /** The folder as a kill would leave it in a write too large for SQLite's cache, which has reached the file. */
  function killedInWrite(folder) {
    const killed = newFolder();
    writeDatabase(databasePath(folder), (database) => {
      // Without a basis, its shoe need not be analysed each time.
      const unjudged = { ...WIN, basis: null };
      for (let round = 0; round < 6000; round++) addEntry(database, stamped(unjudged, TIME));
      fs.cpSync(folder, killed, { recursive: true });
    });
    expect(fs.readFileSync(`${databasePath(killed)}-journal`)[0]).not.toBe(0);
    return killed;
  }

  test('a write that a kill cut short is rolled back', async () => {
    const killed = killedInWrite(recordOf(LOSS));
    expect(await ask(killed, 'history', NO_FILTER, 0)).toMatchObject({ matches: 1 });
    expect(fs.readdirSync(killed)).toEqual(['history.sqlite']);
  });
});

describe('replay', () => {
  test('under any rules and any means, it shows what the player saw', () => {
    fc.assert(
      fc.property(anyRules, fc.integer(), fc.constantFrom(1_00, 2_00, 50_00), (rules, seed, bankroll) => {
        const random = seededRandom(seed);
        let last = { state: newTable({ ...rules, decks: 1, reshuffleAt: 0.9 }, 0, random) };
        for (let round = 0; round < 12; round++) {
          last = step(
            {
              ...last.state,
              round: null,
              players: last.state.players.with(0, { kind: 'person', bankroll: bankroll - 1_00 }),
              seats: [{ player: 0, line: [1_00], lastBet: 0 }],
            },
            { type: 'deal' },
            VEGAS.purse,
            random,
          );
          const seen = [viewOf(last.state, VEGAS.purse)];
          for (
            let allowed;
            (allowed = allowedActions(last.state)).length > 0;
            seen.push(viewOf(last.state, VEGAS.purse))
          )
            last = step(last.state, { type: allowed[random(allowed.length)] }, VEGAS.purse, random);
          const stored = JSON.parse(JSON.stringify(entriesOf(VEGAS, 'USD', by('chart'), last)[0]));
          expect(seen).toMatchObject(replayRound(stored).map(({ view }) => view));
        }
      }),
      { seed: 1994, numRuns: 25 },
    );
  });

  test('it gives a verdict on each decision, and knows no round beyond the record', async () => {
    const folder = recordOf(WIN, STOOD_ON_11);
    expect((await ask(folder, 'replay', 2)).steps).toMatchObject([
      {
        view: { dealer: { holeDown: true } },
        decision: { action: 'stand', verdict: { standard: { right: ['double'] } } },
      },
      { view: { net: -10_00 }, decision: null },
    ]);
    expect([await ask(folder, 'replay', 0), await ask(folder, 'replay', 3)]).toEqual([null, null]);
  });
});

describe('export', () => {
  test.each([
    ['=1+1', `"'=1+1"`],
    ['+44', `"'+44"`],
    ['-1', `"'-1"`],
    ['@SUM(A1)', `"'@SUM(A1)"`],
    ['6:5', `"'6:5"`],
    ['true', `"'true"`],
    ['March 3', `"'March 3"`],
    ['Chez "Zoé", à côté', '"Chez ""Zoé"", à côté"'],
    ['May we play', '"May we play"'],
  ])('a table named %s stays text', (name, cell) => expect(textCell(name)).toBe(cell));

  test('a row, to the letter', async () => {
    const folder = recordOf({
      ...roundOf('8s Th 8d Tc Ks 3h 9c', ['split', 'stand', 'hit', 'stand']),
      tableName: 'Café',
    });
    const path = join(newFolder(), 'export.csv');
    await ask(folder, 'exportCsv', path, 'commas', []);
    expect(fs.readFileSync(path, 'utf8')).toMatch(
      /^\uFEFFRound,Date,.*\r\n1,2001-02-03,04:05:06,"Café",USD,10.00,20.00,0.00,8s Ks \| 8d 3h 9c,Th Tc,split stand hit stand,lose \| push,0,-10.00,-0.0578\d{4},0.00000000,-9.9421\d{4},90.00,1,,chart,0,0.00000000,0.00000000\r\n$/,
    );
  });

  test('a place that cannot be written gives its cause', async () => {
    expect(await ask(recordOf(WIN), 'exportCsv', join(root, 'gone', 'export.csv'), 'commas', [])).toEqual({
      code: 'exportRefused',
      cause: 'ENOENT',
    });
  });
});

test('drills begin with the costliest mistake, keep their progress, and leave the history alone', async () => {
  const folder = recordOf(roundOf('T 7 6 T', ['stand']), STOOD_ON_11);
  const history = await ask(folder, 'history', NO_FILTER, 0);
  const first = await ask(folder, 'drill', VEGAS, by('chart'), null);
  expect(first).toMatchObject({
    topic: 'hard 11 v 7',
    standard: { right: ['double'] },
    own: { count: 1 },
    ownTopics: 2,
  });
  await ask(folder, 'drill', VEGAS, by('chart'), { topic: first.topic, right: true });
  expect((await ask(folder, 'drill', VEGAS, by('chart'), null)).topic).not.toBe(first.topic);
  expect(await ask(folder, 'history', NO_FILTER, 0)).toEqual(history);
});
