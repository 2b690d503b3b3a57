import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stackedTable } from '../main/engine/testing';
import { RANKS } from '../shared/game/cards';
import { NO_LIMITS, VEGAS } from '../shared/game/tables';
import { SYSTEMS } from '../shared/maths/counting';
import { chooseExportPath, statisticsOf } from './record/audit';
import { oldFolder } from './record/old-folder';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';

const STILL = { animation: 'none', soundVolume: 0 };

/** With $5 bets: a win, then a loss by standing on 16 against a 7, then a blackjack. */
const THREE_ROUNDS = 'Ts 7d Kh Tc  Th 7c 6s Td  As 9c Kd 9d';
const KEYS = ['2', 'Enter', 's', 'Enter', 's', 'Enter'];

async function afterThreeRounds(launch, { settings, name } = {}) {
  const id = name ? 'house-1' : 'vegas';
  const saved = {
    openTable: id,
    houseTables: name ? [{ id, name, rules: VEGAS.rules, limits: NO_LIMITS }] : [],
    tables: { [id]: stackedTable(VEGAS.rules, THREE_ROUNDS) },
  };
  const player = await launch({ saved, settings: { ...STILL, ...settings } });
  await player.press(...KEYS);
  await expect(player.value('Bankroll')).toHaveText('$107.50');
  return player;
}

const heardAll = async (player, speaker) => (await player.heard(speaker)).join(' ');
/** What a screen reader is given to say as a window opens. */
const opening = (player, title) =>
  expect.poll(() =>
    player
      .window(title)
      .evaluate((dialog) => dialog.ariaDescribedByElements.map((part) => part.textContent.trim()).join(' ')),
  );
const choice = (player, name) => player.page.getByRole('combobox', { name, exact: true });

test('Statistics splits the result in three, keeps up with play, and is read by the own voice @release', async ({
  launch,
}) => {
  const player = await afterThreeRounds(launch, { settings: { ownVoice: true } });
  await player.chooseByKeys('Coach', 'Statistics');
  const figures = {
    'Rounds played': '3',
    // With a fresh shoe it would be -$0.09. The mistake cost a little more in the real one, and that part is here.
    'House edge': '-$0.12',
    Mistakes: '-$0.34',
    Luck: '+$7.96',
    'Net result': '+$7.50',
  };
  for (const [label, text] of Object.entries(figures)) await expect(player.value(label)).toHaveText(text);
  await expect.poll(() => heardAll(player, 'voice')).toContain('mistakes cost you 34 cents');
  await player.press('Tab', 'Tab');
  await expect
    .poll(() => heardAll(player, 'voice'))
    .toMatch(/from 100 dollars to 107 dollars 50.*Rounds played 3.*Played right 50%/);
  expect(await player.violations()).toEqual([]);

  await choice(player, 'Period').selectOption('Today');
  await expect(player.status).toContainText('You won $7.50 in 3 rounds today.');
  await player.press('F6', 'Enter', 'n', 's');
  await expect(player.value('Rounds played')).toHaveText('4');
  await choice(player, 'Table').selectOption('Blindfold');
  await expect(player.value('Rounds played')).toHaveText('0');
  expect(await player.violations()).toEqual([]);
});

test('History filters and replays by keys, and Drills asks the mistake again @release', async ({
  launch,
}) => {
  const player = await afterThreeRounds(launch);
  const rows = player.page.getByRole('listbox', { name: 'Rounds' }).getByRole('option');
  await player.chooseByKeys('Coach', 'History');
  await expect(rows.first()).toBeFocused();
  await player.press('ArrowDown');
  await expect(rows.nth(1)).toHaveAccessibleName(
    /^Round 2: lost \$5\. You 16, dealer 17\. 1 mistake\. Bet \$5 at Vegas 1994/,
  );
  expect(await player.violations()).toEqual([]);

  await player.press('Enter');
  await opening(player, 'Replay').toBe(
    'You had 10 and 6, total 16. Dealer shows 7. You stood. A mistake: it was better to hit, by $0.34 on average.',
  );
  expect(await player.violations()).toEqual([]);
  expect(await player.play('ArrowRight')).toBe(
    'You had 10 and 6, total 16. Dealer had 7 and 10, total 17. You lost 5 dollars.',
  );
  await player.press('Enter');
  await expect(rows.nth(1)).toBeFocused();

  for (const [name, option, count] of [
    ['Date', 'Today', 3],
    ['Result', 'Won', 2],
    ['Play', 'With Mistakes', 0],
    ['Result', 'Lost', 1],
    ['Table', 'Blindfold', 0],
  ]) {
    await choice(player, name).selectOption(option);
    await expect(rows).toHaveCount(count);
  }
  await expect(player.status).toContainText('No rounds match.');
  expect(await player.violations()).toEqual([]);

  const history = await statisticsOf(player);
  await player.chooseByKeys('Coach', 'Drills');
  await opening(player, 'Drills').toMatch(/10 and 6, total 16\. Dealer shows 7\.$/);
  expect(await player.play('p')).toBe('Not with this hand. Hit, stand or double?');
  expect(await player.play('t')).toContain('wrong once at the table, at a cost of 34 cents');
  expect(await player.play('s')).toMatch(/^Wrong\. With 16 against a 7, hit\. .* Dealer shows/);
  for (let others = 0; others < 2; others++) await player.play('ArrowDown');
  expect(await player.play('t')).toMatch(/^You have 10 and 6, total 16\. Dealer shows 7\./);
  expect(await player.play('h')).toMatch(/^Right\./);
  expect(await player.violations()).toEqual([]);
  await expect(player.value('Bankroll')).toHaveText('$107.50');
  expect(await statisticsOf(player)).toEqual(history);
});

test('the counting drill can be played by ear, and a practice game leaves no trace @release', async ({
  launch,
}) => {
  const player = await launch({ args: practice('T 7 K T'), settings: STILL });
  await player.play('2', 'Enter', 's');
  await player.chooseByKeys('Coach', 'Counting Drill');
  await choice(player, 'Cards').selectOption('10');
  await choice(player, 'Pace').selectOption('My Own');
  let count = 0;
  for (let card = 0; card < 10; card++) {
    const name = (await player.play('Enter')).trim();
    count += SYSTEMS['hi-lo'][name === '10' ? 9 : Math.min(RANKS.indexOf(name[0]), 9)];
  }
  expect(await player.play('Enter')).toBe('What is the count?');
  expect(await player.violations()).toEqual([]);
  await player.page.keyboard.type('<b>');
  expect(await player.play('Enter')).toMatch(/^"<b>" will not do/);
  await player.page.keyboard.type(String(count));
  expect(await player.play('Enter')).toMatch(/^Right: the count is/);

  await choice(player, 'Pace').selectOption('0.4 Seconds');
  await player.press('Enter');
  await expect(player.page.getByRole('textbox', { name: 'Count' })).toBeFocused();
  await player.page.keyboard.type('99');
  expect(await player.play('Enter')).toMatch(/^Wrong: the count is .*, not plus 99\.$/);

  await player.chooseByKeys('Coach', 'History');
  await opening(player, 'History').toBe('No rounds are on record yet.');
  expect(await player.violations()).toEqual([]);
});

test('a table named like a formula is exported as text, and clearing keeps the money @release', async ({
  launch,
}) => {
  const player = await afterThreeRounds(launch, { name: '=1+1, "Zoé" <i>' });
  const filePath = join(player.folder, 'rounds.csv');
  await chooseExportPath(player, filePath);
  await player.chooseByKeys('File', 'Export History');
  await expect(player.status).toHaveText('Saved as rounds.csv.');
  const rows = readFileSync(filePath, 'utf8').trim().split('\r\n');
  expect(rows).toHaveLength(4);
  expect(rows[2]).toContain(`,"'=1+1, ""Zoé"" <i>",USD,5.00,5.00,0.00,Th 6s,7c Td,stand,lose,1,-5.00,`);

  await player.chooseByKeys('Coach', 'History');
  await expect(player.page.getByRole('listbox', { name: 'Rounds' })).toContainText('=1+1, "Zoé" <i>');
  await player.chooseByKeys('File', 'Clear Record');
  await expect(player.button('Cancel')).toBeFocused();
  await player.press('Enter');
  await opening(player, 'History').toBe('3 rounds.');
  await player.chooseByKeys('File', 'Clear Record');
  await player.button('Clear Record').click();
  await opening(player, 'History').toBe('No rounds are on record yet.');
  await expect(player.window('History').locator(':focus')).toHaveCount(1);
  await expect(player.value('Bankroll')).toHaveText('$107.50');
});

test('History is one list, which scrolls by wheel, scroll bar and key @release @long', async ({ launch }) => {
  const player = await launch({ folder: oldFolder(600, STILL) });
  await statisticsOf(player);
  await player.choose('Coach', 'History');
  const list = player.page.getByRole('listbox', { name: 'Rounds' });
  const round = (number) => list.getByRole('option', { name: new RegExp(`^Round ${number}:`) });
  await round(600).hover();
  await player.page.mouse.wheel(0, 60 * 18);
  await expect(round(540)).toBeInViewport();
  await list.evaluate((each) => each.scrollTo(0, 400 * 18));
  await expect(round(200)).toBeInViewport();
  await expect(list.locator(':focus')).toBeInViewport();
  await player.press('End');
  await expect(round(1)).toBeFocused();
  for (let number = 2; number <= 70; number++) {
    await round(number).waitFor();
    await player.press('ArrowUp');
  }
  await expect(round(70)).toBeFocused();
  await expect(round(70)).toHaveAttribute('aria-posinset', '531');
  await player.press('Home');
  await expect(round(600)).toBeFocused();
  expect(await list.getByRole('option').count()).toBeLessThanOrEqual(100);
});

test('a damaged and torn history opens with every good round, in large print too @release', async ({
  launch,
}) => {
  const folder = oldFolder(120, { ...STILL, largePrint: true });
  const history = join(folder, 'history.jsonl');
  const lines = readFileSync(history, 'utf8').split('\n');
  writeFileSync(history, lines.with(6, lines[6].replace('"bet":', '"bet":1')).join('\n').slice(0, -30));
  const player = await launch({ folder });
  await expect(player.window('Notice')).toContainText('The last line of your hand history was cut short');
  await statisticsOf(player);
  await player.press('Escape');

  await player.chooseByKeys('Coach', 'History');
  await opening(player, 'History').toBe(
    `2 lines of your hand history could not be read, and were skipped: lines 7 and ${lines.length - 1}. 118 rounds.`,
  );
  await player.pressUntil('Tab', player.page.getByRole('option', { name: /^Round 118:/ }));
  await player.press('PageDown');
  await expect(player.page.getByRole('option', { name: /^Round 68:/ })).toBeFocused();
  await player.button('Oldest').click();
  await expect(player.page.getByRole('option', { name: /^Round 1:/, selected: true })).toBeInViewport();
  expect(await player.violations()).toEqual([]);
  await player.chooseByKeys('Coach', 'Drills');
  await expect(player.window('Drills')).toBeVisible();
  expect(await player.violations()).toEqual([]);
});
