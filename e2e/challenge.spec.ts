import { setTimeout as sleep } from 'node:timers/promises';
import { audit, soundSave } from './record/audit';
import { expect, test } from './support/fixtures';
import { touchscreen } from './support/touch';

const QUICK = { settings: { pace: 'instant' } };
const clipboardOf = ({ app }) => app.evaluate(({ clipboard }) => clipboard.readText());

/** Stands on everything until the words come. Gives them. */
async function standUntil(player, words) {
  for (let said = ''; ;) {
    said = await player.play(
      /Insurance for/.test(said) ? 'n' : /Dealer shows|You have/.test(said) ? 's' : 'Enter',
    );
    if (words.test(said)) return said;
  }
}

test('a visit outlives a kill, is no high score if it fails, and leaves the other tables alone @release', async ({
  launch,
}) => {
  const first = await launch(QUICK);
  await first.choose('Challenge', 'The Tour');
  expect(await first.violations()).toEqual([]);
  await first.page.getByRole('option', { name: "Fool's Gold, shut" }).click();
  await expect(first.button('Visit')).toHaveAccessibleDescription(
    'Reach the goal at The Sawdust Saloon first.',
  );
  await first.page.getByRole('option', { name: 'The Sawdust Saloon' }).click();
  expect(await first.answerTo(() => first.button('Visit').click())).toBe(
    'The Sawdust Saloon. Blackjack pays 3 to 2. You sit with Slim. You must hold the goal when the rounds are up. Round 1 of 10. Goal 130 dollars. Chance 63%. Bankroll 100 dollars. Bets run from 5 dollars up to 50 dollars. Place your bet.',
  );
  await first.play('2');
  await standUntil(first, /7 rounds.*Chance \d+%/);
  await standUntil(first, /Dealer shows/);
  const table = await first.play('t');
  await first.kill();

  const player = await launch({ folder: first.folder });
  expect(await player.play('t')).toBe(table);
  expect(await standUntil(player, /To try again/)).toMatch(
    /You earn no star\. You made \d+ of \d+ decisions right\. .* Your dearest bet was 5 dollars/,
  );
  expect(await player.play('h')).toMatch(/^This round is over\..* You earn no star\./);
  expect(await audit(player)).toHaveLength(soundSave(player.folder).progress.visits['tour-saloon'].rounds);
  expect(await player.answerTo(() => player.button('Try Again').click())).toContain('Round 1 of 10.');
  for (const [title, text] of [
    ['High Scores', 'No scores yet.'],
    ['Trophies', 'of the 16 trophies'],
    ['Calendar', 'Your streak is 0 days'],
  ]) {
    await player.choose('Challenge', title);
    await expect(player.window(title)).toContainText(text);
    expect(await player.violations()).toEqual([]);
    await player.press('Escape');
  }
  await player.choose('Table', 'Vegas 1994');
  await expect(player.value('Bankroll')).toHaveText('$1,000');
});

test('a code opens with the bet placed, outlives a kill, and ends with a result to copy @release @long', async ({
  launch,
}) => {
  const first = await launch({ ...QUICK, args: ['--deal= 2027-01-31 '] });
  await expect(first.value('Bet')).toHaveText('$10');
  expect(await first.play('2')).toBe('Every bet here is 10 dollars, so just deal.');
  expect(await first.play('Enter')).toBe('3 and 3, total 6. Dealer shows 4.');
  expect(await first.play('s')).toMatch(
    /^You lost 10 dollars\. Dealer had 4 and 5, drew 9, total 18\. The coach split, then/,
  );
  await first.play('Enter');
  await first.kill();

  const player = await launch({ folder: first.folder, args: ['--deal=2027-01-31'] });
  expect(await player.play('t')).toMatch(
    /^Dealer shows Queen\. You have King and 10, total 20\..* Round 2 of 20\./,
  );
  expect(await player.play('s')).not.toContain('coach');
  expect(await standUntil(player, /last round/)).toMatch(
    /Your play was worth \d+ dollars( \d+)?( cents?)? less than the coach's, and luck/,
  );
  await expect(player.page.getByRole('dialog')).toHaveCount(0);

  expect(await player.play('x')).toBe('The result is copied, ready to paste.');
  expect(await clipboardOf(player)).toMatch(
    /^Vegas Blackjack, deal 2027-01-31\nMe .*\nSkill -.*\n([-=+]{5} ?){4}$/,
  );
  expect(await audit(player)).toHaveLength(20);
  await player.choose('Challenge', 'Deal by Code');
  await expect(player.page.getByRole('option', { name: /^2027-01-31: The coach beat you by/ })).toBeVisible();
  await player.press('Escape');
  await player.choose('Coach', 'History');
  await expect(
    player
      .window('History')
      .getByRole('option', { name: /Deal 2027-01-31/ })
      .first(),
  ).toBeVisible();
});

test("the day's hands give no hints, outlive a kill, and end on a scorecard that starts a streak @release", async ({
  launch,
}) => {
  const first = await launch({ settings: { pace: 'instant', coach: true, warnings: 'before' } });
  await first.choose('Coach', 'Strategy Chart');
  await first.page.locator('td:focus').waitFor();
  expect(await first.play('ControlOrMeta+d')).toMatch(
    /^Daily Deal, .* decks?\. .* Hand 1\. You have .* Dealer shows/,
  );
  await expect(first.page.getByRole('dialog')).toHaveCount(0);
  expect(await first.play('c')).toMatch(/^The first try at a day's hands has no hints/);
  expect(await first.play('s')).toMatch(/^(Right, for 10 points|It was better to).* On average, /);
  await expect(first.page.locator('.verdict-card')).toContainText('On average');
  expect(await first.violations()).toEqual([]);
  const second = await first.play('Enter');
  await first.kill();

  const player = await launch({ folder: first.folder });
  expect((await player.messages()).at(-1)).toContain(second);
  for (let hand = 2; hand < 10; hand++) await player.play('s', 'Enter');
  expect(await player.play('s')).toMatch(/You scored \d+ out of 100\. Your streak is 1 day\./);
  await expect(player.page.getByRole('group', { name: 'Scorecard' })).toBeVisible();
  await player.play('x');
  expect(await clipboardOf(player)).toMatch(
    /^Vegas Blackjack, Daily Deal [-\d]+ \(\w+\)\n\d+\/100, streak 1\n[-~+]{5} [-~+]{5}$/,
  );
  await player.press('r');
  await expect(player.window('Review the Hands').getByRole('heading', { name: /^Hand / })).toHaveCount(10);
  await player.press('Escape', 'ControlOrMeta+d');
  await expect(player.window('Calendar')).toContainText(/Today: You scored \d+\. Your streak is 1 day,/);
  expect(await player.violations()).toEqual([]);
  expect(await player.answerTo(() => player.button('Play Again').click())).toMatch(/^Daily Deal again/);
  await expect(player.window('Coach')).toContainText(/Best: \w/);
  expect(await audit(player)).toEqual([]);
});

test('an open Calendar follows the date, and offers a try that was left at midnight first @release', async ({
  launch,
}) => {
  const player = await launch(QUICK);
  await player.play('ControlOrMeta+d', 's');
  await player.choose('Challenge', 'Calendar');
  const left = await player.page.locator('[role=option]:focus').getAttribute('aria-label');
  await player.app.evaluate(({ powerMonitor }) => {
    const Today = Date;
    globalThis.Date = class extends Today {
      constructor(...given) {
        super(...(given.length > 0 ? given : [Today.now() + 86_400_000]));
      }
    };
    powerMonitor.emit('resume');
  });
  await expect(player.window('Calendar')).toContainText(
    /is unfinished, and your streak waits for it\. Today: Not played yet/,
  );
  await player.press('Escape', 'ControlOrMeta+d');
  await expect(player.page.getByRole('option', { name: left })).toBeFocused();
  await player.button('Finish').click();
  await expect(player.table).toBeFocused();
  await player.press('Enter');
  await expect(player.latest).toContainText(/^Hand 2\./);
});

test('the coach says first that its help earns nothing, and then gives a bet @release', async ({
  launch,
}) => {
  const player = await launch(QUICK);
  await player.choose('Challenge', 'The Tour');
  await player.answerTo(() => player.button('Visit').click());
  const isHelped = () => soundSave(player.folder).progress.visits['tour-saloon'].isHelped;
  await player.settled();
  expect([await player.play('c'), isHelped()]).toEqual([
    expect.stringMatching(/earns no star or score\. Ask again/),
    false,
  ]);
  expect([await player.play('c'), isHelped()]).toEqual([
    expect.stringMatching(/^Bet 20 dollars\. .* Your chance is then 63%\./),
    true,
  ]);
});

test('a tournament is bet as any table is, outlives a kill, and ends with where it turned @release', async ({
  launch,
}) => {
  const first = await launch({
    settings: { pace: 'instant', gesturePlay: { tournament: true } },
    args: ['--tournament=lucky'],
  });
  await expect(first.latest).toContainText('Round 1. Mei bets $5. Vera bets $15. Place your bet.');
  expect(await first.play('3', 'Enter')).toBe(
    'King and Queen, total 20. Dealer shows 7. Doc bets 25 dollars. Lou bets 5 dollars.',
  );
  expect(await first.violations()).toEqual([]);
  expect(await first.play('s')).toMatch(/You lead Vera by 2 dollars 50\. Round 2\. Vera bets 30 dollars\./);
  expect(await first.play('c')).toMatch(
    /^Bet \d+ dollars\. Your chance of winning is \d+%, give or take 1\./,
  );
  const standings = await first.play('Enter', 'k');
  await first.kill();

  const player = await launch({ folder: first.folder, args: ['--tournament=LUCKY'] });
  const fingers = await touchscreen(player.page);

  expect(await player.answerTo(() => fingers.make('right:2'))).toBe(standings);
  await expect(player.page.getByRole('group', { name: 'Standings' }).getByRole('listitem')).toHaveCount(5);
  await player.play('s');
  expect(await standUntil(player, /another tournament/)).toMatch(
    /The game turned in round \d+\..* Your chance went from/,
  );
  await expect(player.page.getByRole('group', { name: 'End of the tournament' })).toBeVisible();
  expect(await player.violations()).toEqual([]);
  expect(await audit(player)).toHaveLength(soundSave(player.folder).progress.tournaments[0].rounds.length);
});

test("friends take turns, each is named, and a late key never plays the next one's hand @release", async ({
  launch,
}) => {
  const player = await launch(QUICK);
  await player.choose('Challenge', 'Tournament');
  await player.page.getByLabel('Players').selectOption('Me and a friend');
  await player.page.getByLabel('Your name').fill('Ann');
  await player.page.getByLabel('Friend 1').fill('ann');
  await player.page.getByLabel('Code').fill('lucky');
  expect(await player.play('Enter')).toMatch(/^"ann" could be taken for someone else/);
  await player.page.keyboard.type('<b>Bo</b>');
  expect(await player.play('Enter')).toMatch(/<b>Bo<\/b>, your turn\. Place your bet\.$/);
  expect(await player.play('3')).toBe('<b>Bo</b> bets 25 dollars.');
  expect(await player.play('Enter')).toMatch(/^Ann, your turn\. <b>Bo<\/b> bets 25 dollars\./);
  await expect(player.status).toContainText('Ann, your turn.');
  expect(await player.play('2', 'Enter')).toMatch(/^<b>Bo<\/b>, your turn\./);
  await expect(player.page.locator('.seat.own .plate')).toContainText('<b>Bo</b>');
  await sleep(700);
  // The page's clock stands still, so that the second key is a late one however busy the machine is.
  await player.page.evaluate(() => ((now) => (performance.now = () => now))(performance.now()));
  expect(await player.play('s')).toMatch(/^Ann, your turn\. <b>Bo<\/b> stood on/);
  expect(await player.play('s')).toMatch(/^That came too soon, and was not played\. Ann, your turn\./);
});

test('the Challenge menu has eight rows at most', async ({ launch }) => {
  const player = await launch({ args: ['--daily=2026-12-27'], settings: { animation: 'none' } });
  for (let hand = 1; hand < 10; hand++) await player.play('s', 'Enter');
  await player.play('s');
  await player.page.getByRole('menuitem', { name: 'Challenge' }).click();
  await expect(player.page.locator('.menu .menu-item')).toHaveCount(8);
});

test('a casino that is shut says why when it is pressed', async ({ launch }) => {
  const player = await launch();
  await player.choose('Challenge', 'The Tour');
  await expect(player.page.getByRole('option', { name: /^The Sawdust Saloon/ })).toBeFocused();
  await player.press('ArrowDown', 'Enter');
  await expect(player.button('Visit')).toBeFocused();
  await expect(player.button('Visit')).toHaveAccessibleDescription(/The Sawdust Saloon/);
});
