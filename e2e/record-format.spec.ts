import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inColumnsOf } from '../main/record/testing-export';
import { upgradeSave } from '../main/storage/formats/chain';
import { ask, audit, exported, statisticsOf } from './record/audit';
import { oldFolder } from './record/old-folder';
import { expect, test } from './support/fixtures';
import { newFolder } from './support/launch';
import { readSave } from './support/mid-hand';

// The game itself wrote these folders. Never rewrite one: a new format gets a new one beside them.
const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);

function copyOf(name) {
  const folder = newFolder();
  cpSync(fixture(name), folder, { recursive: true });
  return folder;
}

test('a data folder of format 1 opens with its hand, its money and its history', async ({ launch }) => {
  const player = await launch({ folder: copyOf('format-1') });
  await expect(player.value('Bankroll')).toHaveText('$1,000');
  await expect(player.value('Bet')).toHaveText('$10');
  await player.press('t');
  await expect(player.log).toContainText('9 and 7');
  await expect(player.window('Notice')).toHaveCount(0);

  await player.choose('Coach', 'Statistics');
  const figures = { 'Rounds played': '5', 'Net result': '+$10', Wrong: '2 of 8', 'Insurance won': '1 of 1' };
  for (const [label, text] of Object.entries(figures)) await expect(player.value(label)).toHaveText(text);
  await player.page.getByRole('combobox', { name: 'Table' }).selectOption('Café "6:5"');
  await expect(player.value('Net result')).toHaveText('+$17.50');

  await player.choose('Coach', 'History');
  await expect(player.window('History')).toContainText('8 rounds.');
  await expect(player.window('History')).not.toContainText('skipped');
  await player.press('End', 'Enter');
  await expect(player.window('Replay')).toContainText(
    'You had 2 and 3, total 5. Dealer shows 10. You hit. The right play.',
  );
});

for (const [format, rounds] of [
  ['format-1', 8],
  ['format-2', 12],
  ['format-3', 8],
  ['format-4', 8],
  ['format-5', 17],
]) {
  test(`a data folder of ${format} exports what it did, and plays on`, async ({ launch }) => {
    const folder = copyOf(format);
    const first = await launch({ folder });
    const then = readFileSync(fixture(`${format}-export.csv`), 'utf8');
    expect(inColumnsOf(then, (await exported(first, join(folder, 'rounds.csv'))).text)).toBe(then);
    while (!/won|lost|push|even/i.test(await first.play('s')));
    await first.quit();
    expect(await audit(await launch({ folder }))).toHaveLength(rounds + 1);
  });
}

test('a data folder of release 2.0.0 opens whole, and each of its open hands plays on', async ({
  launch,
}) => {
  const then = JSON.parse(readFileSync(fixture('release-2.0.0-answers.json'), 'utf8'));
  const folder = copyOf('release-2.0.0');
  const { settings, houseTables, tables, progress } = upgradeSave(readSave(folder), 4);
  const player = await launch({ folder });
  for (const [id, statistics] of Object.entries(then.statistics))
    expect(await statisticsOf(player, id)).toMatchObject(statistics);
  expect(await ask(player, 'training')).toEqual(then.training);
  expect(await ask(player, 'drill', { table: 'vegas', answer: null })).toMatchObject(then.drills);
  const csv = readFileSync(fixture('release-2.0.0-export.csv'), 'utf8');
  expect(inColumnsOf(csv, (await exported(player, join(folder, 'rounds.csv'))).text)).toBe(csv);

  // This has today's game write all that it read.
  await player.page.evaluate(() => window.blackjack.ask.changeSettings({ balloons: true }));
  const kept = Object.entries(tables).map(([id, table]) => [id, { ...table, lastDay: expect.any(String) }]);
  expect(readSave(folder)).toMatchObject({
    settings: { ...settings, balloons: true },
    ...{ houseTables, progress, tables: Object.fromEntries(kept) },
  });

  for (const id of Object.keys(tables)) {
    if (id === 'deal') await ask(player, 'openDeal', progress.tries.at(-1).code);
    else await ask(player, id.startsWith('tour-') ? 'visitCasino' : 'openTable', id);
    expect(readSave(folder).tables[id].round).toEqual(tables[id].round);
    await player.page.evaluate(async () => {
      while (!(await window.blackjack.ask.play({ type: 'stand' })).refusal);
    });
  }
  expect(await audit(player)).toHaveLength(then.rounds + Object.keys(tables).length);
});

test('a long history is imported with its progress while play goes on, and the old files are kept @release @long', async ({
  launch,
}) => {
  const folder = oldFolder(20_000);
  const old = ['history.jsonl', 'saved-game.json'].map((name) => readFileSync(join(folder, name)));
  const player = await launch({ folder });
  await player.page.evaluate(() => {
    window.shares = [];
    window.blackjack.on.importing((share) => window.shares.push(share));
  });
  await player.page.waitForFunction(() => window.shares.length > 0);
  await expect(player.window('Importing').getByRole('progressbar')).toBeVisible();
  await player.play('Enter', 'n', 's');
  await statisticsOf(player);
  await expect(player.log).toContainText('Your hand history has been moved.');
  await expect(player.window('Importing')).toBeHidden();
  const shares = await player.page.evaluate(() => window.shares);
  expect(shares).toEqual([...shares.slice(0, -1).toSorted((a, b) => a - b), null]);
  expect(await audit(player)).toHaveLength(20_001);
  const kept = ['history.format-1.jsonl', 'saved-game.format-1.json'].map((name) =>
    readFileSync(join(folder, name)),
  );
  expect(kept.map((bytes, index) => bytes.equals(old[index]))).toEqual([true, true]);
});
