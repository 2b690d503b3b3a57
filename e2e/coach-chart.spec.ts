import { stackedTable } from '../main/engine/testing';
import { VEGAS } from '../shared/game/tables';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';

const rowOf = (chart, name) =>
  chart.getByRole('row').filter({ has: chart.page().getByRole('rowheader', { name, exact: true }) });

test('the chart is a table for these rules, and marks the hand as it is played @release', async ({
  launch,
}) => {
  const player = await launch({ args: practice('5,T,6,7,3') });
  await player.play('2', 'Enter', 'c');
  await player.chooseByKeys('Coach', 'Strategy Chart');
  const chart = player.window('Strategy Chart');
  const againstTen = (name) => rowOf(chart, name).getByRole('gridcell').nth(8);
  await expect(chart.getByRole('grid', { name: 'Pairs' }).getByRole('rowheader')).toHaveCount(10);
  await expect(againstTen('Hard 11')).toHaveAccessibleName('Double, or else hit, your hand');
  await expect(againstTen('Hard 11')).toBeFocused();
  expect(await player.violations()).toEqual([]);

  await player.press('F6');
  await player.play('h');
  await expect(chart.locator('[aria-current]')).toHaveCount(1);
  await expect(againstTen('Hard 14')).toHaveAccessibleName('Hit, your hand');
  await player.press('F6');
  await expect(againstTen('Hard 14')).toBeFocused();

  await player.choose('Table', 'Blindfold');
  await expect(againstTen('Hard 11')).toHaveAccessibleName('Hit');
  await expect(chart.locator('[aria-current]')).toHaveCount(0);
});

test('the chart and the palette both say where they differ, and a Charlie table counts the cards @release @long', async ({
  launch,
}) => {
  const settings = { coach: true, warnings: 'before', pace: 'instant' };
  const player = await launch({ args: practice('T,4,2,T,9,7,A,T,2,T,3,3,9,9', 'blindfold'), settings });
  const [chart, palette] = [player.window('Strategy Chart'), player.window('Coach')];
  const marked = chart.locator('[aria-current]');
  const differs = 'The chart says stand, but these very cards say hit.';
  await player.choose('Coach', 'Strategy Chart');
  await chart.getByRole('grid', { name: '4 cards' }).waitFor();
  await player.table.focus();
  expect(await player.play('2', 'Enter', 'c')).toContain(differs);
  for (const window of [chart, palette]) await expect(window.getByText(differs)).toBeInViewport({ ratio: 1 });
  await expect(marked).toHaveAccessibleDescription(new RegExp(`^Hard 12 against a 4. ${differs}`));
  expect(await player.violations()).toEqual([]);

  await player.play('h', 'Enter', 'h', 'h');
  await expect(marked).toHaveAccessibleName('Hit, your hand');
  await expect(marked).toHaveAccessibleDescription(/^4-card soft 19 against a 10\. Hit \+100\.0%/);
  await expect(marked).toBeInViewport();
  await expect(player.page.getByText(differs, { exact: true })).toHaveCount(0);
  expect(await player.play('s')).toMatch(/^Wait\. Standing on a 4-card soft 19 against a 10 costs /);
});

test('the own voice reads the chart cell by cell @release @long', async ({ launch }) => {
  const player = await launch({ settings: { ownVoice: true, blackAndWhite: true } });
  await player.play('k');
  await player.choose('Coach', 'Strategy Chart');
  const lastSaid = async () => (await player.heard('voice')).at(-1);
  await expect.poll(lastSaid).toMatch(/^Strategy Chart window\..* Hit\. Hard 5 against a 2\./);
  // One at a time, since the voice passes over a cell that the focus has already left.
  const step = async (...keys) => {
    for (const key of keys) await player.answerTo(() => player.press(key), 'voice');
  };
  await step('PageDown', 'PageDown', 'End');
  await expect.poll(lastSaid).toMatch(/^Hit\. Pair of 2s against an ace\. Hit minus 25\.\d%, Split/);
  await step('ArrowUp', 'ArrowLeft');
  await expect.poll(lastSaid).toMatch(/^Stand\. Soft 20 against a 10\. Stand plus 55\.\d%/);
  expect(await player.violations()).toEqual([]);
});

test('the chart is shaded by the mistakes on record, as they are made @release @long', async ({ launch }) => {
  const tables = { vegas: stackedTable(VEGAS.rules, 'T,6,6,T,K,2,5,6,6,T,9') };
  const player = await launch({ saved: { tables } });
  await player.play('2', '2', 'Enter', 'h');
  await player.choose('Coach', 'Strategy Chart');
  const chart = player.window('Strategy Chart');
  const shaded = chart.getByRole('gridcell', { name: 'with mistakes' });
  await chart.getByLabel('Shade my mistakes').check();
  await expect.poll(() => player.heard()).toContain('Your costliest mistakes are on hard 16 against a 6.');
  await expect(chart).toContainText('1 mistake here cost you $2.68.');
  await expect(shaded).toHaveCount(1);
  await player.press('F6');
  await player.play('Enter', 's');
  await expect(shaded).toHaveCount(2);
  expect(await player.violations()).toEqual([]);
  await chart.getByLabel('Shade my mistakes').uncheck();
  await expect(shaded).toHaveCount(0);
  await chart.getByLabel('Shade my mistakes').check();
  await expect(shaded).toHaveCount(2);
  await player.choose('File', 'Clear Record');
  await player.button('Clear Record').click();
  await expect(shaded).toHaveCount(0);
});
