import type { Locator } from 'playwright';
import type { Gesture } from '../shared/controls/gestures';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';
import type { Player } from './support/player';
import { touchscreen } from './support/touch';

/** A run has no deadline but the test's own, since a busy machine may take any time over it. */
const RUN = { timeout: 0 };

const headline = ({ page }: Player): Locator => page.locator('.lab-headline');
const turnTo = ({ page }: Player, name: string): Promise<void> =>
  page.getByRole('option', { name, exact: true }).click();
const hears = (player: Player, words: RegExp): Promise<void> =>
  expect.poll(async () => (await player.heard()).join('\n'), RUN).toMatch(words);

test('Help leads from counting to a ramp, which the Lab suggests, compares and takes to the table @release @long', async ({
  launch,
}) => {
  const player = await launch({ settings: { animation: 'none' } });
  const { page } = player;
  await player.choose('Help', 'Vegas Blackjack Help');
  await player.value('Search').fill('what is counting?');
  await turnTo(player, 'Counting Cards');
  await player.button("See Counter's Training").click();
  await expect(player.value('Search')).toHaveValue('');
  await player.button('See Your Bet Ramp').click();
  await expect(page.getByRole('document', { name: 'Your Bet Ramp' })).toBeFocused();
  await expect(page.getByRole('heading', { name: 'The risks, plainly' })).toBeVisible();
  await player.button('The Lab').click();

  await player.value('Length').selectOption('10 million rounds');
  await player.button('Run').click();
  await expect(headline(player)).toHaveText(/^This wins about \$[\d.]+ an hour, and the risk/, RUN);
  for (const name of ['Win an hour', 'Standard deviation', 'SCORE', 'N0', 'Risk of ruin'])
    await expect(page.getByRole('row', { name })).toContainText(/\d.*, give or take \$?\d/);
  await expect(
    page.getByRole('img', { name: /edge by count.*yours from a true count of plus/ }),
  ).toBeVisible();
  await expect(page.getByRole('img', { name: /likely bankrolls. After 1,000 hours/ })).toBeVisible();
  expect(await player.violations()).toEqual([]);

  await turnTo(player, 'Best Ramp');
  await player.value('Spread').selectOption('1 to 1');
  await expect(headline(player)).toContainText('No ramp wins here');
  await player.value('Spread').selectOption('1 to 20');
  const lowest = await page.locator('.lab-ramp td').first().innerText();
  await player.button('Try This Ramp').click();
  await turnTo(player, 'Compare');
  await expect(page.getByRole('row', { name: 'Bets. First: $10 below' })).toContainText(
    `Second: ${lowest} below`,
    RUN,
  );

  await turnTo(player, 'Set-Up');
  expect(await player.answerTo(() => player.button('Use at Table').click())).toContain('your ramp is');
  await player.quit();
  const again = await launch({ folder: player.folder });
  await again.choose('Coach', "Counter's Training");
  await expect(again.window("Counter's Training")).toContainText(`your ramp is ${lowest} below`);
});

test('by keys, bad input is named and kept, play goes on during a run, and Stop keeps the figures @release', async ({
  launch,
}) => {
  const player = await launch({ args: practice('K 9 Q 8'), settings: { animation: 'none' } });
  await player.chooseByKeys('Coach', 'The Lab');
  await player.pressUntil('Tab', player.value('Length'));
  await player.value('Length').selectOption('10 billion rounds');
  const bet = player.value('Step 2 bet');
  await bet.fill('lots');
  expect(await player.play('Enter')).toContain('Step 2 bet: "lots" is not an amount');
  await player.press('Escape');
  await player.chooseByKeys('Coach', 'The Lab');
  await expect(bet).toHaveValue('lots');
  await player.button('Run').press('Enter');
  await expect(bet).toBeFocused();
  await player.press('5', '0');
  expect(await player.play('Enter')).toBe('Running 10 billion rounds.');
  await expect(headline(player)).toContainText('done. So far', RUN);

  await player.press('F6');
  await expect(player.table).toBeFocused();
  expect(await player.play('2', 'Enter', 's')).toContain('You won');
  await player.press('F6');
  await expect(headline(player)).toContainText('done. So far');
  await player.button('Stop').press('Enter');
  await hears(player, /Stopped after [\d.,]+ (million )?rounds/);
  await expect(player.window('The Lab')).toContainText('$50 from plus 2');
});

test('by touch alone, a bet is changed, run, and its figures read @release', async ({ launch }) => {
  const player = await launch({ settings: { animation: 'none', ownVoice: true, playByEar: true } });
  player.speaker = 'voice';
  const screen = await touchscreen(player.page);
  const make = (gesture: Gesture): Promise<string> => player.answerTo(() => screen.make(gesture));
  const find = async (gesture: Gesture, words: string): Promise<void> => {
    for (let swipes = 0; swipes < 30; swipes++) if ((await make(gesture)).includes(words)) return;
    throw new Error(`${gesture} never reached ${words}`);
  };
  await make('up:2');
  await find('right:1', 'Coach');
  await find('down:1', 'Counting Cards');
  await make('doubleTap:1');
  await find('down:1', 'The Lab');
  await make('doubleTap:1');
  await find('right:1', 'Length');
  await find('up:1', '1 million rounds');
  await find('right:1', 'Lowest bet');
  expect(await make('up:1')).toBe('15');
  await find('right:1', 'Run, button');
  await make('doubleTap:1');
  await hears(player, /Done\. .* an hour/);
  await find('left:1', 'Results, text');
  await hears(player, /^Win an hour: [^.]*, give or take [^.]*\.$/m);
  await hears(player, /Over 1 million rounds\. Betting 15 dollars below a count of plus 1/);
});
