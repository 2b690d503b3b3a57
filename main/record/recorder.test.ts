import fc from 'fast-check';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { NO_FILTER } from '../../shared/career/record';
import { problemText } from '../../shared/catalogue/problem-text';
import { VEGAS } from '../../shared/game/tables';
import { anyCommand } from '../engine/arbitraries';
import { moneyHeld } from '../engine/funds';
import { seededRandom } from '../engine/seeded';
import { Game } from '../game/game';
import { casualCommand, playRound, writeOldHistory } from '../game/testing-play';
import { diskError } from '../storage/disk-errors';
import { emptyGame, readSavedGame } from '../storage/format';
import { FORMAT } from '../storage/formats/chain';
import { renamePatiently } from '../storage/rename';
import { ThreadCrashed } from '../threads/thread';
import { readDatabase } from './database';
import { clearedPath, databasePath } from './files';
import { Recorder } from './recorder';
import { inThisThread } from './testing';
import { inColumnsOf } from './testing-export';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, rmSync: vi.fn(real.rmSync) };
});
vi.mock('../storage/rename', { spy: true });
// What is tested here is that rounds arrive. Valuing each of thousands of shoes would take minutes.
vi.mock('../odds/round', async (original) => {
  const real = await original();
  return { ...real, analyseRound: (rules, shoe) => (shoe ? -0.005 : real.analyseRound(rules)) };
});
const disk = await import('node:fs');

const root = fs.mkdtempSync(join(tmpdir(), 'vegas-recorder-'));
afterAll(() => fs.rmSync(root, { recursive: true }));
beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.clearAllTimers();
  vi.resetAllMocks();
});

const FULL = { ok: false, problem: { code: 'disk', cause: 'ENOSPC' } };
const fixture = (name) => new URL(`../../e2e/fixtures/${name}`, import.meta.url);

/** A data folder, and the program that is running on it. The saved game is kept as its text. */
class Machine {
  folder = fs.mkdtempSync(join(root, 'data-'));
  told = [];
  shown = [];
  day = 10;
  text = null;
  refusesSaves = false;
  refusesRecord = false;
  /** Stands in for the thread. */
  run = inThisThread.run;

  constructor({ seed = 7, prepare } = {}) {
    this.random = seededRandom(seed);
    prepare?.(this);
    this.launch();
  }

  get saved() {
    return readSavedGame(JSON.parse(this.text)).game;
  }

  /** Whatever was running is killed. */
  launch(origin = 'saved') {
    vi.clearAllTimers();
    let latest;
    const vault = {
      opened: { game: this.text ? this.saved : emptyGame(), origin, notices: [] },
      unsaved: origin === 'locked',
      save: (game) => {
        latest = game;
        vault.unsaved = this.refusesSaves;
        if (!vault.unsaved) this.text = JSON.stringify(game);
      },
      flush: () => latest && vault.save(latest),
    };
    const today = () => `2001-01-${this.day}`;
    const run = async (job, ...args) =>
      this.refusesRecord && ['add', 'importSome'].includes(job) ? FULL : this.run(job, ...args);
    this.recorder = new Recorder({
      vault,
      folder: this.folder,
      thread: { ...inThisThread, run },
      now: () => `${today()}T12:00:00+01:00`,
      tell: ({ code }) => this.told.push(code),
      importing: (progress) => this.shown.push(progress),
      changed: () => undefined,
      undoChanged: () => undefined,
    });
    const { recorder, random } = this;
    this.game = new Game(vault.opened.game, {
      vault: recorder,
      record: recorder,
      random,
      today,
      region: () => 'FR',
    });
    this.game.refresh();
    recorder.start();
    return this;
  }

  async relaunch() {
    await this.recorder.close();
    await this.launch().wait();
  }

  /** Until all that is planned has been done, or has been tried again. */
  wait() {
    return vi.advanceTimersByTimeAsync(3500);
  }

  async play(rounds) {
    for (let round = 0; round < rounds; round++) playRound(this.game, this.random);
    await this.wait();
    return this;
  }

  get entries() {
    return readDatabase(databasePath(this.folder), ({ entries }) => entries.after(0, 1e6)).map(
      ({ entry }) => entry,
    );
  }

  get kinds() {
    return this.entries.map(({ type, why }) => why ?? type);
  }

  get rounds() {
    return this.entries.filter(({ type }) => type === 'round');
  }

  get files() {
    return fs.readdirSync(this.folder).sort();
  }

  async history() {
    return (
      await this.recorder.askWithProgress((thread, folder) => thread.run('history', folder, NO_FILTER, 0))
    ).value;
  }

  async statistics() {
    return (await this.recorder.ask((thread, folder) => thread.run('statistics', folder, 'vegas', null)))
      .value;
  }

  async export() {
    const path = join(fs.mkdtempSync(join(root, 'export-')), 'rounds.csv');
    const { value: lacks } = await this.recorder.exportCsv(path);
    const text = fs.readFileSync(path, 'utf8');
    return { lacks, text, rows: text.split('\r\n').length - 2 };
  }

  expectBalance() {
    const books = {};
    for (const { type, table, money, amount, net } of this.entries)
      books[table] = type === 'start' ? money : books[table] + (amount ?? net);
    for (const [id, state] of Object.entries(this.saved.tables)) expect(books[id]).toBe(moneyHeld(state));
  }
}

/** Start + gifts + net = money held, with each round there once. */
async function expectToSurviveKills(numRuns) {
  const anyAction = fc.oneof(
    { weight: 14, arbitrary: fc.constant({ action: 'sensible' }) },
    { weight: 4, arbitrary: fc.record({ action: fc.constant('command'), command: anyCommand }) },
    { weight: 4, arbitrary: fc.record({ action: fc.constantFrom('kill', 'wait') }) },
    { weight: 2, arbitrary: fc.record({ action: fc.constantFrom('vegas', 'blindfold', 'tomorrow') }) },
    {
      weight: 2,
      arbitrary: fc.record({ action: fc.constantFrom('newGame', 'clear', 'undo', 'practice', 'quit') }),
    },
  );
  let allRounds = 0;
  const survives = async (actions) => {
    const machine = new Machine();
    let [nets, cleared] = [[], []];
    for (const { action, command } of actions) {
      const { game, recorder } = machine;
      if (action === 'sensible' || action === 'command') {
        const { snapshot, events } = game.play(
          command ?? casualCommand(game.snapshot().view, machine.random),
        );
        if (!snapshot.practice && events.some(({ type }) => type === 'settled')) nets.push(snapshot.view.net);
      } else if (action === 'kill') machine.launch();
      else if (action === 'wait') await machine.wait();
      else if (action === 'clear') [cleared, nets] = [[...cleared, ...nets], [], await recorder.clear()];
      else if (action === 'undo') [nets, cleared] = [[...cleared, ...nets], [], await recorder.undoClear()];
      else if (action === 'quit') [cleared] = [[], await machine.relaunch()];
      else if (action === 'tomorrow') machine.day = Math.min(machine.day + 1, 31);
      else if (action === 'newGame') game.newGame();
      else if (action === 'practice') game.startPractice({ table: 'vegas', bankroll: '', cards: '' });
      else game.openTable(action);
    }
    await machine.wait();
    machine.expectBalance();
    expect(machine.rounds.map(({ net }) => net)).toEqual(nets);
    expect(machine.kinds).not.toContain('recovered');
    expect(machine.told).toEqual([]);
    allRounds += nets.length;
  };
  await fc.assert(fc.asyncProperty(fc.array(anyAction, { minLength: 60, maxLength: 120 }), survives), {
    seed: 1994,
    numRuns,
  });
  expect(allRounds).toBeGreaterThan(3 * numRuns);
}

test('the books balance through kills at any point', () => expectToSurviveKills(6));
test('the books balance through many more kills', { tags: 'release' }, () => expectToSurviveKills(40));

test('rounds reach the file unasked, and on quitting, which leaves the outbox empty', async () => {
  const machine = await new Machine().play(2);
  expect(machine.kinds).toEqual(['opened', 'round', 'round']);
  playRound(machine.game, machine.random);
  await machine.recorder.close();
  expect([machine.rounds.length, machine.saved.outbox, machine.files]).toEqual([3, [], ['history.sqlite']]);
});

test('a launch with nothing to add leaves the file as it was', async () => {
  const machine = await new Machine().play(2);
  const bytes = fs.readFileSync(databasePath(machine.folder));
  await machine.relaunch();
  expect(fs.readFileSync(databasePath(machine.folder)).equals(bytes)).toBe(true);
});

test('a game that must not be saved writes no record, and its export says what it lacks', async () => {
  const machine = new Machine().launch('locked');
  await machine.play(5);
  expect([(await machine.history()).matches, machine.files]).toEqual([0, []]);
  expect(await machine.export()).toMatchObject({ rows: 0, lacks: 5 });
});

describe('a save and a history that do not belong together', () => {
  test('an older save adds no round twice, and makes a new start', async () => {
    const machine = await new Machine().play(2);
    const older = machine.text;
    await machine.play(3);
    machine.text = older;
    await machine.launch().play(1);
    expect(machine.kinds).toEqual(['opened', ...Array(5).fill('round'), 'recovered', 'round']);
    expect(machine.told).toEqual(['historyMismatch']);
    machine.expectBalance();
  });

  test('the waiting rounds of another copy of the folder are all added, once', async () => {
    const here = await new Machine().play(2);
    const there = new Machine({ seed: 8, prepare: (copy) => (copy.text = here.text) });
    there.refusesRecord = true;
    await there.play(4);
    await here.play(6);
    for (let launches = 0; launches < 2; launches++) {
      here.text = there.text;
      await here.launch().wait();
    }
    expect([here.rounds.length, here.told]).toEqual([12, ['historyMismatch']]);
    here.expectBalance();
  });

  test('a deleted history starts again from the present money', async () => {
    const machine = await new Machine().play(2);
    await machine.recorder.close();
    fs.rmSync(databasePath(machine.folder));
    await machine.launch().wait();
    expect([machine.kinds, machine.told]).toEqual([['recovered'], ['historyMismatch']]);
    machine.expectBalance();
  });
});

test.each(['at launch', 'by a window'])(
  'damage that is found %s is told once, and play is recorded on',
  async (when) => {
    const machine = await new Machine().play(2);
    await machine.relaunch();
    fs.writeFileSync(databasePath(machine.folder), 'garbage '.repeat(99));
    if (when === 'at launch') await machine.launch().wait();
    else expect(await machine.history()).toMatchObject({ matches: 0 });
    await machine.play(1);
    expect([machine.kinds, machine.told]).toEqual([['recovered', 'round'], ['recordDamaged']]);
    expect(machine.files).toEqual(['history.sqlite', expect.stringContaining('history.sqlite.damaged-')]);
    machine.expectBalance();
  },
);

test('an export that meets a damaged round has all the others, and the money still adds up', async () => {
  const machine = await new Machine().play(6);
  const bytes = fs.readFileSync(databasePath(machine.folder));
  // Unused space may hold an old copy of the row.
  const row = `${machine.rounds[2].id}${String.fromCharCode(FORMAT)}`;
  for (const at of new Set([bytes.indexOf(row), bytes.lastIndexOf(row)])) bytes[at + 99] ^= 1;
  fs.writeFileSync(databasePath(machine.folder), bytes);
  const [{ rows }, { matches }] = await Promise.all([machine.export(), machine.history()]);
  expect([rows, matches, machine.told]).toEqual([5, 5, ['recordDamaged']]);
  machine.expectBalance();
});

test('damage that is found on quitting is left for the next launch to tell of', async () => {
  const machine = await new Machine().play(2);
  playRound(machine.game, machine.random);
  fs.writeFileSync(
    databasePath(machine.folder),
    fs.readFileSync(databasePath(machine.folder)).fill(0, 0, 99),
  );
  await machine.recorder.close();
  expect(machine.files).toEqual(['history.sqlite']);
  machine.told = [];
  await machine.launch().wait();
  expect([machine.rounds.length, machine.told]).toEqual([3, ['recordDamaged']]);
});

test('a damaged record that was cleared is salvaged when that is undone', async () => {
  const machine = await new Machine().play(2);
  await machine.recorder.clear();
  await machine.play(1);
  fs.writeFileSync(clearedPath(machine.folder), fs.readFileSync(clearedPath(machine.folder)).fill(0, 0, 99));
  expect((await machine.recorder.undoClear()).ok).toBe(true);
  expect([machine.rounds.length, machine.told]).toEqual([3, ['recordDamaged']]);
});

test('an export blames the history if that is locked, and its own file if that cannot be written', async () => {
  const machine = await new Machine().play(2);
  const tool = new DatabaseSync(databasePath(machine.folder));
  tool.exec('BEGIN EXCLUSIVE');
  expect(problemText((await machine.recorder.exportCsv(join(machine.folder, 'all.csv'))).problem)).toBe(
    'Your hand history, history.sqlite, could not be read, because another program is using the file.',
  );
  tool.close();
  await expect(machine.recorder.exportCsv(join(root, 'gone', 'all.csv'))).rejects.toThrow('ENOENT');
});

test('a thread that dies gets one more try, and its work counts once', async () => {
  const machine = new Machine();
  machine.run = async (...call) => {
    machine.run = inThisThread.run;
    await inThisThread.run(...call);
    throw new ThreadCrashed();
  };
  await machine.play(2);
  expect([machine.rounds.length, machine.told]).toEqual([2, []]);
});

describe('rounds that must wait', () => {
  test.each(['refusesRecord', 'refusesSaves'])(
    'all 120 reach the record, and the export meanwhile: %s',
    async (fault) => {
      const machine = await new Machine().play(1);
      machine[fault] = true;
      await machine.play(120);
      expect([machine.rounds.length, (await machine.recorder.clear()).ok]).toEqual([1, false]);
      const meanwhile = await machine.export();
      expect(meanwhile).toMatchObject({ rows: 121, lacks: 0 });
      machine[fault] = false;
      machine.game.changeSettings({});
      await machine.wait();
      expect(machine.rounds).toHaveLength(121);
      expect(await machine.export()).toEqual(meanwhile);
      expect(machine.told).toEqual(fault === 'refusesRecord' ? ['cannotRecord', 'recordingAgain'] : []);
      machine.expectBalance();
    },
  );

  test('a backlog that is cut short keeps what it had written', async () => {
    const machine = await new Machine().play(1);
    machine.refusesRecord = true;
    await machine.play(120);
    let batches = 0;
    machine.run = async (job, ...args) =>
      job === 'add' && batches++ > 0 ? FULL : inThisThread.run(job, ...args);
    machine.refusesRecord = false;
    await machine.wait();
    expect(machine.rounds.length).toBeGreaterThan(40);
    expect(machine.rounds.length).toBeLessThan(121);
    machine.run = inThisThread.run;
    await machine.launch().wait();
    expect([machine.rounds.length, machine.told]).toEqual([121, ['cannotRecord']]);
    machine.expectBalance();
  });

  test(
    'dealing pauses before the save is too large, and goes on when they are written',
    { tags: 'release' },
    async () => {
      const machine = new Machine();
      machine.refusesRecord = machine.refusesSaves = true;
      let rounds = 0;
      for (; machine.recorder.backlog === null; rounds++) playRound(machine.game, machine.random);
      machine.refusesSaves = false;
      machine.game.play({ type: 'getChips' });
      machine.game.play({ type: 'setBet', amount: 1_00 });
      expect(rounds).toBeGreaterThan(3500);
      expect(machine.text.length).toBeLessThan(3.6 * 1024 * 1024);
      machine.launch();
      expect(machine.game.play({ type: 'deal' }).refusal).toEqual({ code: 'recordBacklog', rounds });
      machine.refusesRecord = false;
      await machine.wait();
      expect(machine.rounds).toHaveLength(rounds);
      expect(machine.game.play({ type: 'deal' }).refusal).toBeUndefined();
    },
  );
});

describe('Clear Record', () => {
  test('keeps the money and the hand, and is final once the game quits', async () => {
    const machine = await new Machine().play(2);
    machine.game.play({ type: 'addChip', amount: 500 });
    const { tables } = machine.saved;
    expect((await machine.recorder.clear()).ok).toBe(true);
    expect([machine.saved.tables, machine.saved.outbox, machine.kinds]).toEqual([tables, [], ['cleared']]);
    expect(machine.game.snapshot().canUndoClear).toBe(true);
    await machine.relaunch();
    expect([machine.files, machine.game.snapshot().canUndoClear]).toEqual([['history.sqlite'], false]);
    expect(await machine.recorder.undoClear()).toEqual({ ok: false, problem: { code: 'nothingCleared' } });
  });

  test('twice, and then undone, is as if it had never been', async () => {
    const [machine, untouched] = [new Machine(), new Machine()];
    for (const step of ['clear', 'clear', 'undoClear']) {
      for (const each of [machine, untouched]) {
        for (let round = 0; round < 9; round++) playRound(each.game, each.random);
      }
      expect((await machine.recorder[step]()).ok).toBe(true);
    }
    expect(await machine.statistics()).toEqual(await untouched.statistics());
    expect(await machine.export()).toEqual(await untouched.export());
    expect([machine.files, machine.recorder.canUndoClear]).toEqual([['history.sqlite'], false]);
  });

  test.each([
    ['clear', 'rmSync'],
    ['undoClear', 'renamePatiently'],
  ])('%s, stopped just short of its last step, has changed nothing', async (step, last) => {
    const machine = await new Machine().play(2);
    await machine.recorder.clear();
    await machine.play(3);
    ({ rmSync: disk.rmSync, renamePatiently })[last].mockImplementationOnce(() => {
      throw diskError('EIO');
    });
    expect((await machine.recorder[step]()).problem).toEqual({ code: 'recordNotChanged', cause: 'EIO' });
    await machine.launch().play(1);
    expect(machine.rounds).toHaveLength(4);
    await machine.recorder.undoClear();
    expect([machine.rounds.length, machine.told]).toEqual([6, []]);
  });

  test('a kill before the new record has been made is no fault', async () => {
    const machine = await new Machine().play(2);
    await machine.recorder.close();
    fs.renameSync(databasePath(machine.folder), clearedPath(machine.folder));
    await machine.launch().wait();
    expect([machine.kinds, machine.told]).toEqual([['cleared'], []]);
  });

  test('a history that is copied back afterwards is kept and counted', async () => {
    const machine = await new Machine().play(5);
    const copy = fs.readFileSync(databasePath(machine.folder));
    await machine.recorder.clear();
    await machine.recorder.close();
    fs.writeFileSync(databasePath(machine.folder), copy);
    await machine.launch().play(1);
    expect([machine.rounds.length, machine.told]).toEqual([6, []]);
  });
});

describe("the first release's files", () => {
  const history = fs.readFileSync(fixture('format-1/history.jsonl'), 'utf8');
  const save = JSON.parse(fs.readFileSync(fixture('format-1/saved-game.json'), 'utf8'));
  // The first release exported this from the same folder.
  const exported = fs.readFileSync(fixture('format-1-export.csv'), 'utf8');
  const exportedAsThen = async (machine) => inColumnsOf(exported, (await machine.export()).text);
  const lines = history.split('\n').slice(0, -1);
  const put = (machine, text) => fs.writeFileSync(join(machine.folder, 'history.jsonl'), text);

  async function upgraded(text, outbox = save.outbox) {
    const prepare = (machine) => {
      machine.text = JSON.stringify({ ...save, outbox });
      put(machine, text);
    };
    const machine = new Machine({ prepare });
    await machine.wait();
    return machine;
  }

  const reordered = (line) =>
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse()), null, 1);

  test.each([
    ['as it was written', history],
    ['with no last line break', history.trimEnd()],
    ['with the line breaks of an old Macintosh', history.replaceAll('\n', '\r')],
    ['with every line twice', history + history],
    [
      'after an editor',
      `\uFEFF${lines.map((line) => reordered(line).replaceAll('\n', '')).join('\r\n\r\n')}\r\n`,
    ],
    ['short of a round that the outbox has', `${lines.slice(0, -1).join('\n')}\n`],
    ...[5, 22, 300].map((kept) => [
      `with that round torn at ${kept}`,
      lines.with(-1, lines.at(-1).slice(0, kept)).join('\n'),
    ]),
  ])('a history %s exports as it did, and is kept', async (_, text) => {
    const machine = await upgraded(text);
    expect(await exportedAsThen(machine)).toBe(exported);
    expect(await machine.history()).toMatchObject({ progress: 1, skipped: { count: 0 } });
    expect([machine.told, machine.files]).toEqual([[], ['history.format-1.jsonl', 'history.sqlite']]);
    expect(fs.readFileSync(join(machine.folder, 'history.format-1.jsonl'), 'utf8')).toBe(text);
    machine.expectBalance();
  });

  test.each([
    ['a changed digit', lines[10].replace('"net":-1000', '"net":-9000')],
    ['half a line', lines[10].slice(0, 200)],
    ['a megabyte of zeros', '\0'.repeat(1 << 20)],
    ['other JSON', 'null'],
    ['a later format', lines[10].replace('"format":1', '"format":2')],
  ])('%s costs only its own line, which is named', async (_, damaged) => {
    const machine = await upgraded(`${lines.with(10, damaged).join('\n')}\n`);
    expect(await machine.history()).toMatchObject({ matches: 7, skipped: { count: 1, lines: [11] } });
  });

  test('a torn last line that the outbox lacks is named, and the player is told', async () => {
    const machine = await upgraded(history.slice(0, -40), { serial: 17, entries: [] });
    expect(await machine.history()).toMatchObject({ matches: 7, skipped: { lines: [14] } });
    expect(machine.told).toEqual(['historyTorn', 'historyMismatch']);
    machine.expectBalance();
  });

  test('a round in both the history and the outbox counts once, however the save spells its time', async () => {
    const respelt = (entry) => ({ ...entry, time: new Date(entry.time).toISOString() });
    const machine = await upgraded(history, { ...save.outbox, entries: save.outbox.entries.map(respelt) });
    expect([await exportedAsThen(machine), machine.told]).toEqual([exported, []]);
  });

  test('an order to clear that is still in the outbox erases nothing', async () => {
    const cleared = { serial: 18, time: '2026-12-26T09:00:00+00:00', type: 'cleared' };
    const machine = await upgraded(history, { serial: 18, entries: [cleared] });
    expect(await exportedAsThen(machine)).toBe(exported);
  });

  test('a history that turns up again adds only what is new, and both files are kept', async () => {
    const machine = await upgraded(`${lines.toSpliced(10, 1).join('\n')}\n`);
    put(machine, history);
    await machine.relaunch();
    expect(machine.rounds).toHaveLength(8);
    expect(machine.files).toEqual(['history.format-1.2.jsonl', 'history.format-1.jsonl', 'history.sqlite']);
    machine.expectBalance();
  });

  test('progress in the drills goes on where it was, and Clear Record and its undoing take it along', async () => {
    const machine = await upgraded(history);
    fs.copyFileSync(fixture('format-1-drills.progress'), join(machine.folder, 'drills.progress'));
    await machine.relaunch();
    const progress = () =>
      readDatabase(databasePath(machine.folder), ({ documents }) => documents.get('drills', VEGAS.id));
    expect(progress()).toMatchObject({
      answered: 3,
      standings: { insurance: { rightRunning: 1, askedAt: 1 } },
    });
    expect(machine.files).toContain('history.format-1.drills');
    await machine.recorder.clear();
    expect(progress().answered).toBe(0);
    await machine.recorder.undoClear();
    expect(progress().answered).toBe(3);
  });

  test('damaged progress in the drills is told of once, and its file is kept', async () => {
    const machine = await upgraded(history);
    const edited = fs.readFileSync(fixture('format-1-drills.progress'), 'utf8').replace(':3,', ':4,');
    fs.writeFileSync(join(machine.folder, 'drills.progress'), edited);
    await machine.relaunch();
    await machine.relaunch();
    expect(machine.told).toEqual(['drillsDamaged']);
    expect(fs.readFileSync(join(machine.folder, 'history.format-1.drills'), 'utf8')).toBe(edited);
  });

  describe('a long import', () => {
    /** Each step takes one line. */
    const slowly = (machine) => {
      machine.text = JSON.stringify(writeOldHistory(machine.folder, 40));
      machine.run = (job, ...args) =>
        inThisThread.run(job, ...(job === 'importSome' ? args.with(-1, 0) : args));
    };
    /** Timers fire in this turn, and the step that they began is awaited, so no second step slips in. */
    const steps = async (count) => {
      for (let step = 0; step < count; step++) {
        vi.runOnlyPendingTimers();
        await new Promise(setImmediate);
      }
    };

    test('shows its progress, goes on after a kill and a full disk, and comes before the rounds played meanwhile', async () => {
      const machine = new Machine({ prepare: slowly });
      await steps(10);
      playRound(machine.game, machine.random);
      expect(machine.shown).toContain((await machine.history()).progress);
      expect((await machine.recorder.clear()).problem).toEqual({ code: 'recordImporting' });
      machine.launch();
      await steps(10);
      machine.refusesRecord = true;
      await machine.play(1);
      const { rows, lacks } = await machine.export();
      expect([rows, lacks]).toEqual([22, 20]);
      machine.refusesRecord = false;
      await machine.wait();
      expect(machine.rounds.map(({ time }) => time.startsWith('2001'))).toEqual([
        ...Array(40).fill(false),
        true,
        true,
      ]);
      expect(machine.shown).toEqual([...new Set(machine.shown.slice(0, -1).toSorted((a, b) => a - b)), null]);
      expect(machine.told).toEqual(['cannotRecord', 'recordingAgain']);
      machine.expectBalance();
    });

    test('is waited for by an export', async () => {
      expect(await new Machine({ prepare: slowly }).export()).toMatchObject({ rows: 40, lacks: 0 });
    });
  });
});
