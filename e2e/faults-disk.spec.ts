import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runtimeProgram } from '../build/runtime';
import { capture, isRoot } from '../build/setup/script';
import { gameInMidHand } from '../main/storage/testing';
import { NO_FILTER } from '../shared/career/record';
import { ask, exported, statisticsOf } from './record/audit';
import { oldFolder } from './record/old-folder';
import { expect, test } from './support/fixtures';
import { newFolder, writeSave, writeWindowSize } from './support/launch';
import { expectMidHand, expectNotice, readSave } from './support/mid-hand';

const PRIVATE_MOUNTS = ['--user', '--map-root-user', '--mount'];
// Judging a backlog takes as long as the machine needs, so only the test's own limit applies.
const CAUGHT_UP = { timeout: 0 };
const phaseIn = (folder) => readSave(folder).tables.vegas.round?.phase;

// It runs before the game, because the store keeps its own references to the functions of node:fs.
const FAILING_RENAME = `
  const fs = require('node:fs');
  const { renameSync } = fs;
  globalThis.failures = 0;
  fs.renameSync = (...args) => {
    if (globalThis.failures-- > 0) throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
    return renameSync(...args);
  };`;

/** A script that starts Electron behind another command, or with more options. */
function electronBehind(command, options = '') {
  const script = test.info().outputPath('electron.sh');
  writeFileSync(script, `#!/bin/sh\nexec ${command} "${runtimeProgram()}" ${options} "$@"\n`, {
    mode: 0o755,
  });
  return script;
}

function folderInMidHand(settings = {}) {
  const [folder, game] = [newFolder(), gameInMidHand()];
  writeSave(folder, { ...game, settings: { ...game.settings, ...settings } });
  writeWindowSize(folder, { width: 640, height: 480 });
  return folder;
}

async function expectWarning(player, cause) {
  await expectNotice(player, `cannot be saved, because ${cause}.`);
  await expect(player.table).toContainText('(not saved)');
}

async function expectSavedAgain(player) {
  await expectNotice(player, 'being saved again');
  await expect(player.table).not.toContainText('(not saved)');
  expect(await player.heard()).toContain('The game is being saved again.');
}

/** Plays `source` from a disk of 16 MB that only the game has. `disk` is the way to it from outside. */
async function onSmallDisk(launch, source) {
  test.skip(!capture('unshare', [...PRIVATE_MOUNTS, 'true']).ok, 'A small disk needs user namespaces.');
  const folder = newFolder();
  const mount = `mount -t tmpfs -o size=16m none "${folder}" && mv "${source}"/* "${folder}" && rmdir "${source}"`;
  const program = electronBehind(`unshare ${PRIVATE_MOUNTS.join(' ')} sh -c '${mount} && exec "$0" "$@"'`);
  const player = await launch({ folder, program, args: ['--no-sandbox'] });
  const disk = `/proc/${player.app.process().pid}/root${folder}`;

  return { player, disk };
}

const fill = (disk) =>
  expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(17e6))).toThrow(/ENOSPC/);

const playRounds = (player, rounds) =>
  player.page.evaluate(async (wanted) => {
    const { ask } = window.blackjack;
    let { view } = (await ask.changeSettings({})).snapshot;
    for (let played = 0; played < wanted;) {
      const type = ['decline', 'stand', 'deal', 'getChips'].find((move) => !view.refusals[move]);
      const { snapshot, events } = await ask.play(type ? { type } : { type: 'setBet', amount: 100 });
      view = snapshot.view;
      if (events.some((event) => event.type === 'settled')) played++;
    }
  }, rounds);

const roundsOnRecord = async (player) =>
  (await ask(player, 'history', { filter: NO_FILTER, page: 0 })).matches;

test('600 rounds on a full disk are in the export meanwhile, and all reach the record @linux @release @long', async ({
  launch,
}) => {
  test.slow();
  const { player, disk } = await onSmallDisk(launch, folderInMidHand());
  await statisticsOf(player);
  fill(disk);
  await playRounds(player, 600);
  const { lacks, text } = await exported(player, test.info().outputPath('rounds.csv'));
  expect([lacks, text.trim().split('\r\n').length]).toEqual([0, 601]);
  rmSync(join(disk, 'filler'));
  await expect.poll(() => roundsOnRecord(player), CAUGHT_UP).toBe(600);
  expect((await exported(player, test.info().outputPath('again.csv'))).text).toBe(text);
});

test('a disk that fills in mid-import loses nothing, and the import goes on when there is room @linux @release @long', async ({
  launch,
}) => {
  const source = oldFolder(6000);
  // With the old history, this leaves room for the save and for about half of the database.
  writeFileSync(join(source, 'filler'), Buffer.alloc(9e6));
  const { player, disk } = await onSmallDisk(launch, source);
  await expectNotice(player, 'hand history cannot be written, because the disk is full');
  await playRounds(player, 3);
  const { lacks, text } = await exported(player, test.info().outputPath('rounds.csv'));
  expect([lacks > 0, lacks + text.trim().split('\r\n').length - 1]).toEqual([true, 6003]);
  rmSync(join(disk, 'filler'));
  await expect.poll(() => roundsOnRecord(player), CAUGHT_UP).toBe(6003);
  await expectNotice(player, 'being written again');
});

test('on a full disk the last good save is kept, and saving resumes when there is room @linux', async ({
  launch,
}) => {
  const { player, disk } = await onSmallDisk(launch, folderInMidHand());
  fill(disk);
  await player.play('s');
  await expectWarning(player, 'the disk is full');
  expect(await player.heard()).toContainEqual(expect.stringContaining('the disk is full'));
  expect(phaseIn(disk)).toBe('playing');

  rmSync(join(disk, 'filler'));
  await expectSavedAgain(player);
  expect(phaseIn(disk)).toBe('over');
});

test('a read-only folder opens with a warning, and saves once it can be written', async ({ launch }) => {
  test.skip(process.platform === 'win32', 'A folder has no mode on Windows.');
  const folder = folderInMidHand();
  chmodSync(folder, 0o555);
  // Root would write there regardless.
  const program = isRoot ? electronBehind('setpriv --bounding-set=-dac_override') : undefined;
  const player = await launch({ folder, program });
  await expectWarning(player, 'permission was denied');
  await expectMidHand(player);
  await player.play('s');
  expect(phaseIn(folder)).toBe('playing');

  chmodSync(folder, 0o755);
  await expectSavedAgain(player);
  expect(phaseIn(folder)).toBe('over');
  expect(await player.app.evaluate(({ app }) => app.hasSingleInstanceLock())).toBe(true);
});

test('a rename that fails for a moment is retried in silence, and one that goes on failing is told', async ({
  launch,
}) => {
  test.skip(process.platform === 'win32', 'It starts Electron through a shell script.');
  const preload = test.info().outputPath('failing-rename.cjs');
  writeFileSync(preload, FAILING_RENAME);
  const program = electronBehind('', `--require "${preload}"`);
  const player = await launch({ saved: gameInMidHand(), program });
  await player.app.evaluate(() => (globalThis.failures = 3));
  await player.play('s');
  expect(await player.app.evaluate(() => globalThis.failures)).toBeLessThan(0);
  expect(phaseIn(player.folder)).toBe('over');
  await expect(player.window('Notice')).toHaveCount(0);

  await player.app.evaluate(() => (globalThis.failures = Infinity));
  await player.play('2');
  await expectWarning(player, 'another program is using the file');
  expect(readSave(player.folder).tables.vegas.seats[0].line).toEqual([]);
  await player.app.evaluate(() => (globalThis.failures = 0));
  await player.quit();
  expect(readSave(player.folder).tables.vegas.seats[0].line).toEqual([5_00]);
});

test('quitting with a folder that has turned read-only asks first, aloud, and saves once it can @linux @window', async ({
  launch,
}) => {
  const folder = folderInMidHand({ ownVoice: true, lessonOffered: true });
  const program = isRoot ? electronBehind('setpriv --bounding-set=-dac_override') : undefined;
  const player = await launch({ folder, program });
  await statisticsOf(player);
  chmodSync(folder, 0o555);
  await player.press('s');
  await expectWarning(player, 'permission was denied');
  const question = player.window('Not Saved');
  const close = () => player.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await close();
  await expect
    .poll(() => player.heard('voice'))
    .toContainEqual(expect.stringMatching(/because permission was denied\. If you quit now.*Cancel/));
  await close();
  await statisticsOf(player);
  await expect(question).toHaveCount(1);
  await expect(player.button('Cancel')).toBeFocused();
  await player.press('Enter');
  await expect(question).toBeHidden();

  chmodSync(folder, 0o755);
  await Promise.all([player.app.waitForEvent('close'), player.page.evaluate('void blackjack.ask.quit()')]);
  expect(phaseIn(folder)).toBe('over');
});

test('a deleted folder gets its save back on quitting, and if it cannot, Quit Anyway quits @release @linux @window', async ({
  launch,
}) => {
  const folder = folderInMidHand();
  const first = await launch({ folder });
  await statisticsOf(first);
  rmSync(folder, { recursive: true, maxRetries: 5 });
  await first.quit();
  const second = await launch({ folder });
  await expectMidHand(second);

  await statisticsOf(second);
  rmSync(folder, { recursive: true, maxRetries: 5 });
  writeFileSync(folder, 'A file is in the way.');
  await second.chooseByKeys('File', 'Quit');
  await expect(second.button('Quit Anyway')).toBeVisible();
  await Promise.all([
    second.app.waitForEvent('close'),
    second.button('Quit Anyway').evaluate((button) => button.click()),
  ]);
});
