import fc from 'fast-check';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NO_FILTER, PAGE_SIZE, resultOf } from '../../shared/record';
import { BLINDFOLD, VEGAS } from '../../shared/tables';
import { judge } from '../coach/judge';
import { anyRules } from '../engine/arbitraries';
import { newTable, step } from '../engine/engine';
import { allowedActions } from '../engine/legality';
import { sum } from '../engine/state';
import { dealt, run, seededRandom } from '../engine/testing';
import { viewOf } from '../engine/view';
import { ThreadCrashed } from '../threads/thread';
import { textCell } from './csv';
import { recordFiles } from './files';
import { RECORD_JOBS } from './jobs';
import { makeLine, parseLine } from './line';
import { newsOf } from './news';
import { RecordReader } from './reader';
import { replayRound } from './replay';
import { writeHistory } from './testing';

const root = fs.mkdtempSync(join(tmpdir(), 'vegas-record-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

const newFolder = () => fs.mkdtempSync(join(root, 'data-'));
const linesOf = (files) => fs.readFileSync(files.history, 'utf8').split('\n').slice(0, -1);
const inThisThread = { run: async (job, ...args) => RECORD_JOBS[job](...args) };

/** Asks as a window would, once the whole record has been read. */
async function ask(files, job, ...args) {
  const reader = new RecordReader(files, () => inThisThread);
  for (;;) {
    const { value: progress } = await reader.ask((thread) => thread.run('catchUp', files));
    if (progress < 1) continue;
    const answer = await reader.ask((thread) => thread.run(job, files, ...args));
    if (!answer.ok) return answer.problem;
    if (!(answer.value?.progress < 1)) return answer.value;
  }
}

function roundOf(cards, actions, table = VEGAS, bet = 10_00) {
  const first = dealt(table.rules, cards, bet);
  const last = actions.length > 0 ? run(first.state, ...actions.map((type) => ({ type }))) : first;
  return newsOf(table, 'USD', last)[0];
}

function recordOf(...news) {
  const files = recordFiles(newFolder());
  const stamped = news.map((each, index) => ({
    serial: index + 1,
    time: '2001-02-03T04:05:06-07:00',
    ...each,
  }));
  fs.writeFileSync(files.history, stamped.map(makeLine).join(''));
  return files;
}

const WIN = roundOf('T 7 K T', ['stand']);
const LOSS = roundOf('T K 9 T', ['stand']);
const PUSH = roundOf('T K K T', ['stand']);
const STOOD_ON_11 = roundOf('6 7 5 T', ['stand']);

describe('statistics', () => {
  test('an empty folder has nothing to report', async () => {
    expect(await ask(recordFiles(newFolder()), 'statistics', 'vegas', null)).toMatchObject({
      figures: { rounds: 0 },
      parts: { edge: 0, mistakes: 0, luck: 0 },
      plot: [],
      tables: [],
    });
  });

  test('each kind of round is counted', async () => {
    const files = recordOf(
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
    expect((await ask(files, 'statistics', 'vegas', null)).figures).toEqual({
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
    expect((await ask(files, 'statistics', 'blindfold', null)).figures).toMatchObject({
      rounds: 1,
      charlies: 1,
    });
  });

  test('standing on 16 against a 7 with $1,000 is split into edge, mistake and luck', async () => {
    const round = roundOf('T 7 6 T', ['stand'], VEGAS, 100_00);
    const files = recordOf(...Array(10).fill(round));
    // The edge is 0.5788%. Against a 7, 10-6 is worth -0.4764 standing and -0.4086 hitting.
    const { parts } = await ask(files, 'statistics', 'vegas', null);
    expect(parts.edge).toBe(-5_79);
    expect(parts.mistakes / 1000_00).toBeCloseTo(-0.4764 + 0.4086, 3);
    expect(sum(Object.values(parts))).toBe(-1000_00);
    expect(await ask(files, 'mistakesByCell', 'vegas')).toEqual([
      { row: { kind: 'hard', value: 16 }, up: 7, count: 10, cost: -parts.mistakes },
    ]);
  });

  test('a play that is better for the real shoe is no mistake', async () => {
    const round = roundOf('T T 6 9', ['stand']);
    const richInTens = {
      ...round,
      decisions: [{ ...round.decisions[0], unseen: [9, 9, 9, 9, 9, 9, 9, 9, 9, 90] }],
    };
    const mistakesIn = async (news) =>
      (await ask(recordOf(news), 'statistics', 'vegas', null)).figures.mistakes;
    expect([await mistakesIn(round), await mistakesIn(richInTens)]).toEqual([1, 0]);
  });

  test('today is the local date on which a round was played', async () => {
    const files = recordOf({ ...LOSS, time: '2001-02-02T23:59:59-07:00' }, WIN, WIN);
    const roundsOn = async (date) => (await ask(files, 'statistics', 'vegas', date)).figures.rounds;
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

describe('a long record', () => {
  const folder = newFolder();
  const files = recordFiles(folder);
  let rounds;

  beforeAll(() => {
    writeHistory(folder, 800, { end: new Date(2001, 1, 1, 1).getTime() });
    rounds = linesOf(files)
      .map(parseLine)
      .filter(({ type }) => type === 'round')
      .map((round, index) => {
        const costs = round.decisions.map(
          (each) => judge(round.rules, round.dealer[0], each).cost * round.bet,
        );
        return { ...round, number: index + 1, cost: sum(costs) };
      });
  });

  test.each(['vegas', 'blindfold'])('the parts at %s add up, and agree with the coach', async (id) => {
    const own = rounds.filter(({ table }) => table === id);
    const { figures, parts, plot } = await ask(files, 'statistics', id, null);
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
      const answer = await ask(files, 'history', filter, page);
      expect(answer.matches).toBe(found.length);
      expect(answer.page).toBe(Math.max(0, Math.min(page, Math.floor((found.length - 1) / PAGE_SIZE))));
      expect(answer.rounds.map(({ number }) => number)).toEqual(
        found.slice(answer.page * PAGE_SIZE).slice(0, PAGE_SIZE),
      );
    };
    const examples = [0, 3, 99].map((page) => [NO_FILTER, page]);
    await fc.assert(fc.asyncProperty(anyFilter, fc.nat(4), listsRightly), {
      seed: 1994,
      numRuns: 60,
      examples,
    });
  });

  test.each([
    ['summary is gone', () => fs.rmSync(files.summary)],
    [
      'summary is edited',
      () =>
        fs.writeFileSync(files.summary, fs.readFileSync(files.summary, 'utf8').replace('"won":', '"won":1')),
    ],
    ['index is cut short', () => fs.truncateSync(files.index, 100)],
    ['index is zeroed', () => fs.writeFileSync(files.index, Buffer.alloc(fs.statSync(files.index).size))],
  ])('it reads the same when the %s', async (_, damage) => {
    const read = async () => [
      await ask(files, 'history', NO_FILTER, 2),
      await ask(files, 'statistics', 'vegas', null),
    ];
    const before = await read();
    damage();
    expect(await read()).toEqual(before);
  });

  test('the export has every round, and its columns add up to the statistics', async () => {
    const path = join(folder, 'export.csv');
    await new RecordReader(files, () => inThisThread).exportCsv(path);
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
    const { parts, figures } = await ask(files, 'statistics', 'vegas', null);
    expect(rows).toHaveLength(800);
    expect(['Net', 'From edge', 'From mistakes'].map(total)).toEqual([
      figures.net,
      parts.edge,
      parts.mistakes,
    ]);
  });
});

describe('damage', () => {
  const good = linesOf(recordOf(WIN, LOSS, PUSH));

  test.each([
    ['a changed digit', good[1].replace('"net":-1000', '"net":-9000')],
    ['half a line', good[1].slice(0, 200)],
    ['zeros', '\0'.repeat(good[1].length)],
    ['a megabyte of zeros', '\0'.repeat(1 << 20)],
    ['other JSON', 'null'],
    ['a later format', good[1].replace('"format":1', '"format":2')],
  ])('%s costs only its own line, which is named', async (_, damaged) => {
    const files = recordOf(WIN, LOSS, PUSH);
    await ask(files, 'catchUp');
    fs.writeFileSync(files.history, `${good.with(1, damaged).join('\n')}\n`);
    const { rounds, skipped } = await ask(files, 'history', NO_FILTER, 0);
    expect([rounds.map(({ net }) => net), skipped]).toEqual([[0, 10_00], { count: 1, lines: [2] }]);
  });

  test('damage far back in a record that is already indexed is found when its round is wanted', async () => {
    const files = recordOf(...Array(3000).fill(WIN));
    await ask(files, 'catchUp');
    fs.writeFileSync(
      files.history,
      fs.readFileSync(files.history, 'utf8').replace('"net":1000', '"net":9000'),
    );
    expect(await ask(files, 'history', NO_FILTER, 99)).toMatchObject({
      matches: 2999,
      skipped: { lines: [1] },
    });
  });

  test('an editor does no harm: a byte order mark, CRLF, blank lines, spaces and another order', async () => {
    const files = recordOf();
    const reordered = good.map((line) => Object.fromEntries(Object.entries(JSON.parse(line)).reverse()));
    const lines = reordered.map((fields) => JSON.stringify(fields, null, 1).replaceAll('\n', ''));
    fs.writeFileSync(files.history, `\uFEFF${lines.join('\r\n\r\n')}\r\n`);
    expect(await ask(files, 'history', NO_FILTER, 0)).toMatchObject({ matches: 3, skipped: { count: 0 } });
  });

  test('a line that is still being written is waited for', async () => {
    const files = recordOf(WIN);
    fs.appendFileSync(files.history, good[1].slice(0, 99));
    expect(await ask(files, 'history', NO_FILTER, 0)).toMatchObject({ matches: 1, skipped: { count: 0 } });
    fs.appendFileSync(files.history, `${good[1].slice(99)}\n`);
    expect(await ask(files, 'history', NO_FILTER, 0)).toMatchObject({ matches: 2, skipped: { count: 0 } });
  });

  test('a history that cannot be read gives its cause', async () => {
    const files = recordFiles(newFolder());
    fs.mkdirSync(files.history);
    expect(await ask(files, 'history', NO_FILTER, 0)).toEqual({ code: 'recordUnreadable', cause: 'EISDIR' });
  });

  test('a crashed thread gets one more try', async () => {
    const files = recordOf(WIN);
    let crashes = 3;
    const frail = {
      run: (...call) => (crashes-- > 0 ? Promise.reject(new ThreadCrashed()) : inThisThread.run(...call)),
    };
    const reader = new RecordReader(files, () => frail);
    const askOnce = () => reader.ask((thread) => thread.run('mistakesByCell', files, 'vegas'));
    expect([await askOnce(), await askOnce()]).toEqual([
      { ok: false, problem: { code: 'recordStopped' } },
      { ok: true, value: [] },
    ]);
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
            { ...last.state, round: null, line: [1_00], bankroll: bankroll - 1_00 },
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
          const line = makeLine({
            serial: 1,
            time: '2001-02-03T04:05:06Z',
            ...newsOf(VEGAS, 'USD', last)[0],
          });
          expect(seen).toMatchObject(replayRound(parseLine(line)).map(({ view }) => view));
        }
      }),
      { seed: 1994, numRuns: 25 },
    );
  });

  test('it gives a verdict on each decision, and knows no round beyond the record', async () => {
    const files = recordOf(WIN, STOOD_ON_11);
    expect((await ask(files, 'replay', 2)).steps).toMatchObject([
      {
        view: { dealer: { holeDown: true } },
        decision: { action: 'stand', verdict: { mistake: true, full: { best: 'double' } } },
      },
      { view: { net: -10_00 }, decision: null },
    ]);
    expect([await ask(files, 'replay', 0), await ask(files, 'replay', 3)]).toEqual([null, null]);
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
    const files = recordOf({
      ...roundOf('8s Th 8d Tc Ks 3h 9c', ['split', 'stand', 'hit', 'stand']),
      tableName: 'Café',
    });
    const path = join(newFolder(), 'export.csv');
    await new RecordReader(files, () => inThisThread).exportCsv(path);
    expect(fs.readFileSync(path, 'utf8')).toMatch(
      /^\uFEFFRound,Date,.*\r\n1,2001-02-03,04:05:06,"Café",USD,10.00,20.00,0.00,8s Ks \| 8d 3h 9c,Th Tc,split stand hit stand,lose \| push,0,-10.00,-0.0578\d{4},0.00000000,-9.9421\d{4},90.00\r\n$/,
    );
  });

  test('a place that cannot be written gives its cause', async () => {
    const reader = new RecordReader(recordOf(WIN), () => inThisThread);
    await expect(reader.exportCsv(join(root, 'gone', 'export.csv'))).rejects.toMatchObject({
      code: 'ENOENT',
    });
  });
});

test('drills begin with the costliest mistake, keep their progress, and leave the history alone', async () => {
  const files = recordOf(roundOf('T 7 6 T', ['stand']), STOOD_ON_11);
  const history = linesOf(files);
  const first = await ask(files, 'drill', VEGAS, null);
  expect(first).toMatchObject({
    topic: 'hard 11 v 7',
    appraisal: { best: 'double' },
    own: { count: 1 },
    ownTopics: 2,
  });
  await ask(files, 'drill', VEGAS, { topic: first.topic, right: true });
  expect((await ask(files, 'drill', VEGAS, null)).topic).not.toBe(first.topic);
  expect(linesOf(files)).toEqual(history);
});
