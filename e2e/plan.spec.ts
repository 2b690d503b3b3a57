import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { USUAL_RULES } from '../shared/game/tables';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';

const STRIP = {
  id: 'house-strip',
  name: 'The <b>Strip',
  rules: { ...USUAL_RULES, maxSplitHands: 2, dealerHitsSoft17: true, lateSurrender: true },
  limits: { least: 25_00, most: 1000_00 },
  start: 20_000_00,
};
const AT_THE_STRIP = { houseTables: [STRIP], openTable: STRIP.id };

const turnTo = ({ page }, name) => page.getByRole('option', { name, exact: true }).click();
const choose = ({ page }, name, option) =>
  page.getByRole('combobox', { name, exact: true }).selectOption(option);

test('a trip is planned from nothing to the printed page, no page is stale, and the runs outlast a quit @release', async ({
  launch,
}) => {
  const player = await launch({ saved: AT_THE_STRIP, settings: { animation: 'none' } });
  const headline = player.page.locator('.lab-headline');
  await expect(player.value('Bankroll')).toHaveText('$20,000');
  await player.choose('Coach', 'The Lab');
  await choose(player, 'Length', '1 million rounds');
  await turnTo(player, 'Plan');
  await choose(player, 'Dealt', '80%');
  await choose(player, 'Leave at', 'minus 2');
  await choose(player, 'More hands from', 'plus 2');
  await turnTo(player, 'Indices');
  await expect(
    player.page.getByRole('option', { name: /^Not learnt\. Insure at plus 3 or more\. Would win \$/ }),
  ).toHaveAttribute('aria-selected', 'true');
  await choose(player, 'Learn', 'The best 18');
  await choose(player, 'At a count of', 'plus 4');
  await player.button('Run').click();
  await turnTo(player, 'Best Ramp');
  await expect(headline).toContainText('The best ramp wins');
  for (const bet of await player.page.locator('.lab-ramp td').allInnerTexts())
    expect(bet).toMatch(/^Leave the shoe$|\$\d*[05]$/);

  await player.window('The Lab').getByRole('textbox', { name: 'Bankroll' }).fill('40,000');
  await turnTo(player, 'Results');
  await expect(headline).toContainText('the risk of losing all $40,000');
  await turnTo(player, 'Trip');
  await player.value('Hours').fill('8');
  await expect(headline).toHaveText(/^For 8 hours, carry \$[\d,]+\. With/);
  await expect(player.window('The Lab')).toContainText('trips were played out');
  expect(await player.violations()).toEqual([]);
  const filePath = join(player.folder, 'trip.html');
  await player.app.evaluate(({ dialog }, chosen) => void (dialog.showSaveDialog = async () => chosen), {
    filePath,
  });
  await player.page.getByRole('button', { name: 'Save as Page' }).click();
  await expect(player.latest).toContainText('trip.html');
  const sheet = readFileSync(filePath, 'utf8');
  for (const words of [
    'The &lt;b&gt;Strip',
    'For 8 hours, carry $',
    '2 hands of $100',
    'Leave a shoe at minus 2',
    'Insure at plus 4',
    '80% dealt',
  ])
    expect(sheet).toContain(words);
  expect(sheet.match(/<li>/g)).toHaveLength(18);

  await turnTo(player, 'Plan');
  await player.answerTo(() => player.button('Use at Table').click());
  await choose(player, 'Dealt', '70%');
  await turnTo(player, 'Bankroll');
  await expect(player.window('The Lab')).toContainText('No run has played this game yet');
  await turnTo(player, 'Plan');
  await choose(player, 'Dealt', '80%');
  await player.settled();
  await player.quit();

  const again = await launch({ folder: player.folder });
  await again.choose('Coach', 'The Lab');
  await turnTo(again, 'Results');
  await expect(again.page.locator('.lab-headline')).toContainText('the risk of losing all $40,000');
  await again.press('Escape', 'ControlOrMeta+k');
  await expect(again.window('Strategy Chart')).toContainText('at plus 4 or more');
  await expect(again.page.locator('td.top')).not.toHaveCount(0);
});

test('as in a casino, totals wait for the end of the round, and a shoe can be left', async ({ launch }) => {
  const player = await launch({
    saved: AT_THE_STRIP,
    settings: { animation: 'none', asInCasino: true },
    args: practice('T 9 4 8 3', STRIP.id),
  });
  expect(await player.play('3', 'Enter')).toBe('10 and 4. Dealer shows 9.');
  expect(await player.play('h')).toBe('Drew 3.');
  await expect(player.page.locator('.badge.total:visible')).toHaveCount(0);
  await expect(player.page.locator('.shoe-corner .caption').first()).toHaveText('Discards');
  expect(await player.play('t')).toMatch(/You have 10 and 4 and 3\. .* The discard tray is about 0% full\.$/);
  await player.play('s');
  await expect(player.page.locator('.badge.total:visible')).toHaveCount(2);
  expect(await player.play('ControlOrMeta+l')).toMatch(/shuffl/i);
  await player.answerTo(() => player.choose('Table', 'Vegas 1994'));
  expect(await player.play('ControlOrMeta+l')).toContain('This table deals each shoe to its end.');
});

test('a whole deck is dealt in pairs, answered by typing and timed', async ({ launch }) => {
  const player = await launch({ settings: { animation: 'none' } });
  await player.press('ControlOrMeta+j');
  await choose(player, 'Cards', 'Whole Deck');
  await player.page.getByRole('checkbox', { name: 'In pairs' }).check();
  await player.button('Start').focus();
  const pairs = [];
  for (let pair = 0; pair < 25; pair++) pairs.push(await player.play('Enter'));
  expect(await player.play('Enter')).toBe('What is the count?');
  const count = pairs
    .flatMap((pair) => pair.split(', '))
    .reduce((sum, card) => sum + (card < 7 ? 1 : card < 10 ? 0 : -1), 0);
  await player.press(...String(count));
  expect(await player.play('Enter')).toMatch(/^Right: the count is .*\. The deck took you [\d.]+ seconds\.$/);
});

test('with late surrender, 16 against a 10 shows the surrender first @release', async ({ launch }) => {
  const player = await launch({ saved: AT_THE_STRIP, settings: { animation: 'none', method: 'count' } });
  await player.press('ControlOrMeta+k');
  const cell = player.page
    .getByRole('row', { name: /^Hard 16/ })
    .getByRole('gridcell')
    .nth(8);
  await expect(cell).toContainText(/index minus \d to surrender/);
});
