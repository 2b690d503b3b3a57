import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../main/engine/seeded';
import { practiceTable } from '../main/game/practice';
import { NO_LIMITS, USUAL_RULES, VEGAS } from '../shared/game/tables';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';
import { touchscreen } from './support/touch';

const BET_TEN = ['2', '2', 'Enter'];
/** At Blindfold, a round of eight small cards and then 12 against a 3, at a true count of plus 8. */
const RICH_SHOE = practice('2,5,3,6,4,5,4,6,T,3,2,9,K,Q', 'blindfold');

test('a counter is advised and warned by the index, and told the count of their system @release', async ({
  launch,
}) => {
  const player = await launch({ args: RICH_SHOE, settings: { warnings: 'before', verbosity: 'brief' } });
  await player.chooseByKeys('Coach', 'Method and System');
  const window = player.window('Method and System');
  await player.page.getByLabel('Method', { exact: true }).selectOption('A Count');
  await expect(window).toContainText('Hi-Lo: betting correlation 0.80, insurance 0.76.');
  await expect(window).toContainText(/With one 5 gone, your edge rises by 0\.\d{3}%/);
  expect(await player.violations()).toEqual([]);
  await player.press('Escape');
  await player.play(...BET_TEN, 'h', 'h', 's');
  await expect(player.latest).toContainText(/lost/i);
  await player.play('Enter');
  expect(await player.play('c')).toMatch(
    /^Stand\. True count plus \d+\. With 12 against a 3, stand at plus \d or more, and hit below that\. The chart says hit, but the count says stand\.$/,
  );
  expect(await player.play('h')).toMatch(/^Wait\. Hitting 12 against a 3 at true count plus \d+ costs /);

  await player.choose('Coach', 'Method and System');
  await player.button('My Own Tags…').click();
  const tag = (card) => player.window('My Own Tags').getByLabel(card, { exact: true });
  await tag('7').fill('one');
  expect(await player.play('Enter')).toMatch(/^7: "one" will not do/);
  await tag('7').fill('1½');
  await player.press('Enter');
  await expect(window).toContainText(
    'My Own Tags: count plus 1.5 for 7; plus 1 for 2, 3, 4, 5 or 6; minus 1 for 10 or ace. It is unbalanced',
  );
  await player.press('Escape');
  expect(await player.play('k')).toMatch(/^Running count plus \d+\. Edge next round/);
});

test("the chart shows and speaks the indices, and its page keeps a table's name as text @release", async ({
  launch,
}) => {
  const name = '<img src=x> & Co';
  const saved = {
    houseTables: [{ id: 'mine', name, rules: USUAL_RULES, limits: NO_LIMITS }],
    openTable: 'mine',
  };
  const player = await launch({ saved, settings: { method: 'count' } });
  await player.choose('Coach', 'Strategy Chart');
  const chart = player.window('Strategy Chart');
  await expect(chart).toContainText('Hi-Lo, by true count. Insure at plus 3 or more.');
  const cell = chart.locator('td[aria-description^="Hard 15 against a 10"]');
  await expect(cell).toHaveAccessibleName('Hit, top index plus 4 to stand');
  await expect(cell).toHaveAccessibleDescription(
    /Stand at plus 4 or more, and hit below that\. A top index\./,
  );
  expect(await player.violations()).toEqual([]);

  const filePath = join(player.folder, 'chart.html');
  await player.app.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
  }, filePath);
  expect(await player.answerTo(() => player.button('Save as Page…').click())).toBe('Saved as chart.html.');
  const page = readFileSync(filePath, 'utf8');
  expect(page).toContain('<h1>Strategy for &lt;img src=x&gt; &amp; Co</h1>');
  expect(page).toContain('<li>Hard 15 against a 10: stand at plus 4 or more, and hit below that.</li>');
  expect(page.match(/<td>/g)).toHaveLength(340);
});

test('the dealer asks for the count and judges bets, and the record keeps the score @release', async ({
  launch,
}) => {
  const ramps = {
    'hi-lo': [
      [1, 10],
      [2, 40],
    ],
  };
  // Each round takes four tens, and is a push.
  const vegas = practiceTable(
    VEGAS,
    { bankroll: '1000', cards: [...'TJQK'.repeat(12)].join() },
    seededRandom(1),
  ).value;
  const player = await launch({
    saved: { tables: { vegas } },
    settings: { ramps, judgeBets: true, warnings: 'before', countChecks: 'often' },
  });
  expect(await player.play('3', 'Enter')).toBe(
    'Wait: at true count 0 your ramp bets 10 dollars, not 25 dollars. To go ahead, deal again.',
  );
  await player.play('ArrowDown', '2', '2');
  let rounds = 0;
  for (const check = player.window('Count Check'); ; rounds++) {
    await player.press('Enter');
    await expect(
      check.or(player.button('Stand').and(player.page.locator(':not([aria-disabled=true])'))),
    ).toBeVisible();
    if (await check.isVisible()) break;
    await player.play('s');
  }
  expect(await player.play('Enter')).toBe('Type a whole number, such as 2 or -3.');
  await player.page.keyboard.type(`-${4 * rounds}`);
  await player.press('Enter');
  await expect(player.status).toContainText(`Right: minus ${4 * rounds}. True count minus `);
  await expect(player.table).toBeFocused();

  await player.choose('Coach', "Counter's Training");
  const training = player.window("Counter's Training");
  await expect(training).toContainText('Count at the table: 100% of 1 right on your latest day.');
  await expect(training).toContainText(
    `Bets by your ramp: ${Math.floor((100 * (rounds - 1)) / rounds)}% of ${rounds} right`,
  );
  expect(await player.violations()).toEqual([]);
});

test('the drills for the true count and the indices are answered by touch and by keys @release', async ({
  launch,
}) => {
  const player = await launch({ settings: { playByEar: true, ownVoice: true, lessonOffered: true } });
  player.speaker = 'voice';
  const touch = await touchscreen(player.page);
  await player.chooseByKeys('Coach', "Counter's Training");
  await player.pressUntil('Tab', player.button('True Count'));
  await player.press('Enter');
  const riddle = await player.window('True Count Drill').locator('.riddle').textContent();
  const [, sign, size, decks] = /count (minus |plus )?(\d+), with ([\d.]+)/.exec(riddle);
  const answer = Math.floor((sign === 'minus ' ? -size : size) / decks);
  await player.answerTo(() => touch.make('up:1'));
  for (let count = 1; count !== answer; count += Math.sign(answer - count))
    await player.answerTo(() => touch.make(answer > count ? 'up:1' : 'down:1'));
  await touch.make('doubleTap:1');
  await expect(player.status).toContainText('Right. Running count ');
  await player.press('Escape');

  await player.pressUntil('Tab', player.button('Index Drill'));
  await player.press('Enter');
  const drill = player.window('Index Drill');
  await expect(drill).toContainText(/True count (plus \d+|minus \d+|0)\. You have /);
  // Standing on everything is soon wrong.
  for (let wrong = false; !wrong;) {
    await player.play((await drill.textContent()).includes('Insurance?') ? 'n' : 's');
    wrong = (await drill.textContent()).includes('Wrong.');
  }
  await expect(drill).toContainText(/Wrong\. With .* at (plus \d+|minus \d+|0) or more, and .* below that\./);
  await player.press('Escape');
  await expect(player.window("Counter's Training")).toContainText(
    /True count: 100% of 1 right.*Indices: \d+% of \d+ right/s,
  );
});
