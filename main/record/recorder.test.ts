import fc from 'fast-check';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { noticeText } from '../../renderer/notices/words';
import { anyCommand } from '../engine/arbitraries';
import { moneyHeld } from '../engine/state';
import { seededRandom } from '../engine/testing';
import { Game } from '../game/game';
import { diskError } from '../storage/disk-errors';
import { emptyGame, readSavedGame } from '../storage/format';
import { recordFiles } from './files';
import { parseLine } from './line';
import { OUTBOX_LIMIT, Recorder } from './recorder';
import { casualCommand, playRound } from './testing';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, appendFileSync: vi.fn(real.appendFileSync) };
});
const { appendFileSync } = await import('node:fs');

const root = fs.mkdtempSync(join(tmpdir(), 'vegas-recorder-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

/** A data folder, and the program that is running on it. The saved game is kept as its text. */
class Machine {
  files = recordFiles(fs.mkdtempSync(join(root, 'data-')));
  random = seededRandom(7);
  told = [];
  day = 10;
  text = null;
  refusesSaves = false;

  constructor() {
    this.launch('first');
  }

  get saved() {
    return readSavedGame(JSON.parse(this.text)).game;
  }

  launch(origin = 'saved') {
    const opened = { game: this.text ? this.saved : emptyGame(), origin, notices: [] };
    const vault = {
      opened,
      unsaved: false,
      save: (game) => {
        vault.unsaved = this.refusesSaves;
        if (!vault.unsaved) this.text = JSON.stringify(game);
      },
    };
    const today = () => `2001-01-${this.day}`;
    this.recorder = new Recorder({
      vault,
      files: this.files,
      now: () => `${today()}T12:00:00+01:00`,
      tell: (notice) => this.told.push(noticeText(notice)),
      appended: () => undefined,
    });
    this.game = new Game(opened.game, {
      vault: this.recorder,
      random: this.random,
      today,
      region: () => 'FR',
    });
    this.game.refresh();
  }

  play(rounds) {
    for (let round = 0; round < rounds; round++) playRound(this.game, this.random);
  }

  get lines() {
    return fs.readFileSync(this.files.history, 'utf8').split('\n').slice(0, -1);
  }

  get entries() {
    return this.lines.map(parseLine).filter(Boolean);
  }

  get kinds() {
    return this.entries.map(({ type, why }) => why ?? type);
  }

  get rounds() {
    return this.entries.filter(({ type }) => type === 'round').length;
  }

  async acknowledged() {
    await vi.waitFor(() => {
      this.game.changeSettings({});
      expect(this.saved.outbox.entries).toEqual([]);
    });
  }

  expectBalance() {
    const books = {};
    for (const { type, table, money, amount, net } of this.entries)
      books[table] = type === 'start' ? money : books[table] + (amount ?? net);
    for (const [id, state] of Object.entries(this.saved.tables)) expect(books[id]).toBe(moneyHeld(state));
  }
}

/** From now on the disk takes this share of each append, and then fails. */
const failAppends = (share, code = 'ENOSPC') =>
  appendFileSync.mockImplementation((path, bytes) => {
    fs.appendFileSync(path, bytes.subarray(0, Math.floor(bytes.length * share)));
    throw diskError(code);
  });

test('start + gifts + net = money held, with each round there once, through kills at any point', () => {
  const anyDeed = fc.oneof(
    { weight: 12, arbitrary: fc.constant({ deed: 'sensible' }) },
    { weight: 6, arbitrary: fc.record({ deed: fc.constant('command'), command: anyCommand }) },
    {
      weight: 4,
      arbitrary: fc.record({ deed: fc.constant('kill'), share: fc.constantFrom(0, 0.01, 0.5, 0.999, 1) }),
    },
    { weight: 2, arbitrary: fc.record({ deed: fc.constantFrom('vegas', 'blindfold', 'tomorrow') }) },
    {
      weight: 1,
      arbitrary: fc.record({ deed: fc.constantFrom('newGame', 'clear', 'practice', 'killClearing') }),
    },
  );
  let allRounds = 0;
  fc.assert(
    fc.property(fc.array(anyDeed, { minLength: 60, maxLength: 120 }), (deeds) => {
      const machine = new Machine();
      let nets = [];
      const play = (command = casualCommand(machine.game.snapshot().view, machine.random)) => {
        const { snapshot, events } = machine.game.play(command);
        if (!snapshot.practice && events.some(({ type }) => type === 'settled')) nets.push(snapshot.view.net);
      };
      const clear = () => {
        machine.recorder.clear();
        nets = [];
      };
      const killedIn = (share, work) => {
        failAppends(share);
        work();
        appendFileSync.mockReset();
        machine.launch();
      };
      for (const { deed, command, share } of deeds) {
        if (deed === 'sensible' || deed === 'command') play(command);
        else if (deed === 'kill') killedIn(share, play);
        else if (deed === 'killClearing') killedIn(0.1, clear);
        else if (deed === 'clear') clear();
        else if (deed === 'tomorrow') machine.day = Math.min(machine.day + 1, 31);
        else if (deed === 'newGame') machine.game.newGame();
        else if (deed === 'practice') machine.game.startPractice({ table: 'vegas', bankroll: '', cards: '' });
        else machine.game.openTable(deed);
      }
      const { entries, lines, kinds } = machine;
      machine.expectBalance();
      expect(entries.filter(({ type }) => type === 'round').map(({ net }) => net)).toEqual(nets);
      expect(entries.map(({ serial }) => serial - entries[0].serial)).toEqual([...lines.keys()]);
      expect(kinds).not.toContain('recovered');
      allRounds += nets.length;
    }),
    { seed: 1994, numRuns: 40 },
  );
  expect(allRounds).toBeGreaterThan(200);
});

test('the outbox empties once the history is on the disk', async () => {
  const machine = new Machine();
  machine.play(3);
  expect(machine.saved.outbox.entries).toHaveLength(4);
  await machine.acknowledged();
  machine.launch();
  expect([machine.kinds, machine.told]).toEqual([['opened', 'round', 'round', 'round'], []]);
});

test('New Game and clearing each set a new start, and clearing keeps the money and the hand', () => {
  const machine = new Machine();
  machine.play(2);
  machine.game.newGame();
  expect(machine.entries.at(-1)).toMatchObject({ type: 'start', why: 'newGame', money: 1000_00 });
  machine.play(2);
  machine.game.play({ type: 'addChip', amount: 500 });
  for (const path of [machine.files.index, machine.files.summary, machine.files.drills])
    fs.writeFileSync(path, '');
  const before = machine.saved.tables;
  expect(machine.recorder.clear().ok).toBe(true);
  expect(machine.saved.tables).toEqual(before);
  expect(machine.kinds).toEqual(['cleared', 'cleared']);
  expect(Object.values(machine.files).filter(fs.existsSync)).toEqual([machine.files.history]);
  expect(machine.text).not.toContain('"tableName"');
  machine.expectBalance();
});

test.each(['recovered', 'saved'])(
  'an older save that is %s sets a new start, and adds no round twice',
  (origin) => {
    const machine = new Machine();
    machine.play(2);
    const older = machine.text;
    machine.play(3);
    machine.text = older;
    machine.launch(origin);
    machine.play(1);
    expect(machine.kinds.slice(-3)).toEqual(['round', 'recovered', 'round']);
    expect(machine.rounds).toBe(6);
    machine.expectBalance();
  },
);

test('a recovered save sets a new start even when it is level with the history', () => {
  const machine = new Machine();
  machine.play(1);
  machine.launch('recovered');
  expect(machine.kinds).toEqual(['opened', 'round', 'recovered']);
});

test('a torn last line that cannot be mended is closed off, and the player is told once', async () => {
  const machine = new Machine();
  machine.play(3);
  await machine.acknowledged();
  fs.truncateSync(machine.files.history, fs.statSync(machine.files.history).size - 40);
  machine.launch();
  machine.play(1);
  machine.launch();
  expect(machine.told).toEqual([
    expect.stringContaining('rounds are missing'),
    expect.stringContaining('cut short'),
  ]);
  expect([machine.lines.length, machine.rounds]).toEqual([6, 3]);
  machine.expectBalance();
});

test('a last line that has only lost its line break is no loss', async () => {
  const machine = new Machine();
  machine.play(2);
  await machine.acknowledged();
  fs.writeFileSync(machine.files.history, machine.lines.join('\r\n'));
  machine.launch();
  machine.play(1);
  expect([machine.rounds, machine.lines.length, machine.told]).toEqual([3, 4, []]);
});

test('a deleted history starts again from the present money', async () => {
  const machine = new Machine();
  machine.play(2);
  await machine.acknowledged();
  fs.rmSync(machine.files.history);
  machine.launch();
  expect([machine.kinds, machine.told]).toEqual([['recovered'], [expect.stringContaining('missing')]]);
  machine.expectBalance();
});

test('a round that could not be saved stays out of the history until it is', () => {
  const machine = new Machine();
  machine.refusesSaves = true;
  machine.play(2);
  expect([machine.rounds, machine.recorder.clear().ok]).toEqual([0, false]);
  machine.refusesSaves = false;
  machine.play(1);
  expect(machine.rounds).toBe(3);
  machine.expectBalance();
});

test('rounds wait while the history cannot be written, with one warning', () => {
  const machine = new Machine();
  failAppends(0.3);
  machine.play(5);
  appendFileSync.mockReset();
  machine.play(1);
  expect(machine.told).toEqual([
    expect.stringContaining('the disk is full'),
    expect.stringContaining('again'),
  ]);
  expect([machine.rounds, machine.lines.length]).toEqual([6, 7]);
  machine.expectBalance();
});

test('the outbox has a limit, and passing it sets a new start', () => {
  const machine = new Machine();
  const gifts = Array.from({ length: OUTBOX_LIMIT }, () => ({
    type: 'gift',
    table: 'vegas',
    why: 'daily',
    amount: 0,
  }));
  failAppends(0, 'EACCES');
  machine.play(1);
  machine.recorder.save(machine.saved, gifts);
  expect(machine.saved.outbox.entries).toHaveLength(OUTBOX_LIMIT);
  appendFileSync.mockReset();
  machine.launch();
  expect(machine.kinds.at(-1)).toBe('recovered');
  machine.expectBalance();
});
