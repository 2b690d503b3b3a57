import { expect, test as base } from './support/fixtures';
import { practice } from './support/launch';
import { middleOf, RealMouse } from './support/real-mouse';
import { touchscreen } from './support/touch';

const LAPTOP = { width: 1366, height: 700 };

const test = base.extend({
  handle: async ({ launch }, use) => {
    let mouse;
    await use(async (options) => {
      const player = await launch({ size: LAPTOP, ...options });
      return { player, mouse: (mouse = new RealMouse(player)) };
    });
    await mouse?.putAway();
  },
});

const title = ({ page }, name) => page.getByRole('menubar').getByRole('menuitem', { name, exact: true });
const item = ({ page }, name) => page.getByRole('menu').getByRole('menuitem', { name, exact: true });
const isOnTop = async (window, at) =>
  window.evaluate((each, { x, y }) => each.contains(document.elementFromPoint(x, y)), at);
const shifted = ({ x, y }, across, down) => ({ x: x + across, y: y + down });
const near = (value) => expect.closeTo(value, -0.7);

test('a menu is pulled down and let go, and so is a pop-up menu, which opens over its choice @linux @window', async ({
  handle,
}) => {
  const { player, mouse } = await handle();
  const menu = player.page.getByRole('menu');
  await mouse.drag(title(player, 'Play'), item(player, 'Hit'));
  await expect(menu).toBeHidden();
  await mouse.drag(title(player, 'Play'), { x: 900, y: 400 });
  await expect(menu).toBeHidden();
  await mouse.drag(title(player, 'Play'), item(player, 'Add $25'));
  await expect(player.value('Bet')).toHaveText('$25');
  expect(await player.heard()).toEqual(['You have no cards yet. Bet, then deal.', 'Bet 25 dollars.']);

  await mouse.click(title(player, 'Edit'));
  await expect(item(player, 'Paste')).toBeDisabled();
  await mouse.click(item(player, 'Settings…'));
  const pace = player.page.getByRole('combobox', { name: "Dealer's pace" });
  const button = await middleOf(pace);
  await mouse.click(pace);
  expect((await middleOf(pace.getByRole('option', { name: 'Normal' }))).y).toEqual(near(button.y));
  await player.press('Escape');
  await mouse.drag(pace, pace.getByRole('option', { name: 'Instant' }));
  await expect(pace).toHaveValue('Instant');
});

test('chips are dragged to the bet line and off it, and Undo takes back the last @linux @window', async ({
  handle,
}) => {
  const { player, mouse } = await handle({ args: practice('2', 'vegas', 999.5) });
  const [line, bet, bareFelt] = [player.page.locator('.bet-line'), player.value('Bet'), { x: 200, y: 400 }];
  await expect(player.button('$1,000 chip')).toBeHidden();
  await mouse.drag(player.button('$25 chip'), player.status);
  await mouse.drag(player.button('$500 chip'), line);
  await mouse.drag(player.button('$5 chip'), line);
  await mouse.click(player.button('$1 chip'));
  await expect(bet).toHaveText('$506');
  await mouse.drag(line.locator('[data-chip="500"]'), bareFelt);
  await expect(bet).toHaveText('$501');
  expect(await player.play('ControlOrMeta+z')).toBe('Bet 500 dollars.');
  await player.choose('Edit', 'Undo');
  await expect(bet).toHaveText('$0');
  await mouse.click(player.button('All In'));
  await expect(bet).toHaveText('$999');

  await player.press('b', '7');
  await expect(player.page.getByLabel('Amount', { exact: true })).toHaveValue('7');
  await player.press('ControlOrMeta+z');
  await expect(player.page.getByLabel('Amount', { exact: true })).toHaveValue('');
  await expect(bet).toHaveText('$999');
});

test('windows come forward, move, grow and zoom, and the icons select, move and open @linux @window', async ({
  handle,
}) => {
  const { player, mouse } = await handle();
  const icon = player.page.locator('.desktop-icons > div', { hasText: 'Read Me' });
  const from = await middleOf(icon);
  await mouse.drag(icon, shifted(from, 0, 250));
  await expect(icon).toHaveClass('selected');
  await expect.poll(async () => (await middleOf(icon)).y).toEqual(near(from.y + 250));
  await mouse.click(icon, 2);

  const help = player.window('Vegas Blackjack Help');
  const opened = await help.boundingBox();
  const growBox = await middleOf(help.locator('.grow-box'));
  await mouse.drag(growBox, shifted(growBox, -200, -150));
  await expect
    .poll(() => help.boundingBox())
    .toMatchObject({ width: near(opened.width - 200), height: near(opened.height - 150) });
  const inside = await middleOf(help);
  await mouse.click({ x: 640, y: 650 });
  await expect.poll(() => isOnTop(player.table, inside)).toBe(true);

  const table = await player.table.boundingBox();
  const bar = shifted(table, 60, 12);
  await mouse.drag(bar, shifted(bar, 0, 300));
  await expect
    .poll(() => player.table.boundingBox())
    .toMatchObject({ y: near(table.y + 300), height: table.height });
  await mouse.click(shifted(opened, 300, 60));
  await expect.poll(() => isOnTop(help, shifted(opened, 300, opened.height - 170))).toBe(true);
  await mouse.click(help.getByRole('button', { name: 'Close' }));
  await expect(player.table).toBeFocused();
  await mouse.click(player.table.getByRole('button', { name: 'Zoom' }));
  await expect.poll(() => player.table.boundingBox()).toMatchObject({ x: 0, width: near(LAPTOP.width) });
});

test('a double-click on HIT takes one card, and a click that hurries the dealer stakes nothing @linux @window', async ({
  handle,
}) => {
  const { player, mouse } = await handle({
    args: practice('2 2 3 2 4 2 2 2  2 2 2 2 2 2 2 2'),
    settings: { pace: 'slow', animation: 'slow', coach: true },
  });
  await player.play('2', 'Enter', 't');
  await mouse.click(player.button('Hint'));
  await expect(player.status).toContainText('Hit.');
  await mouse.click(player.button('Hit'), 2);
  await expect(player.latest).toHaveText('Drew 4, total 9.');
  await player.button('Hit').click();
  await player.press('h', 'h');
  await expect(player.latest).toHaveText('Drew 2, total 15.');

  await mouse.moveTo(player.button('Deal'));
  await player.play('s');
  await mouse.click(player.button('Deal'), 2);
  await expect(player.status).toContainText('Deal again');
  expect(await player.play('m')).toBe('Bankroll 95 dollars.');
});

test('a double-click on STAND leaves the dealer to play @release @linux @window', async ({ handle }) => {
  const { player, mouse } = await handle({
    args: practice('T 2 T 2 2 2 2 2 2 2 2'),
    settings: { pace: 'slow' },
    size: { width: 1600, height: 870 },
  });
  await player.play('2', 'Enter', 't');

  await player.page.evaluate(`window.dealt = new Set(); new MutationObserver(() =>
    dealt.add(document.querySelector('.dealer .total')?.textContent)).observe(document.body, { subtree: true, characterData: true })`);
  await mouse.click(player.button('Stand'), 2);
  await expect(player.status).toContainText('Deal again', { timeout: 60_000 });
  expect(await player.page.evaluate('dealt.size')).toBeGreaterThan(6);
});

test('at Blindfold a finger plays by gesture, and the mouse only when asked to @linux @window', async ({
  launch,
}) => {
  const player = await launch({ args: practice('5 9 6 7 2 2', 'blindfold'), settings: { currency: 'USD' } });
  const click = () => player.page.mouse.click(20, 330);
  await player.play('2', 'Enter');
  await click();
  expect(await player.play('t')).toContain('You have 5 and 6, total 11.');
  const touch = await touchscreen(player.page);
  expect(await player.answerTo(() => touch.make('tap:1'))).toBe('Drew 2, total 13.');
  await player.answerTo(() => player.choose('Speech', 'Mouse Gestures'));
  expect(await player.answerTo(click)).toBe('Drew 2, total 15.');
});

test('under the curtain, moving the mouse shows the way out @linux @window', async ({ handle }) => {
  const { player, mouse } = await handle();
  await player.play('z');
  await mouse.moveTo({ x: 300, y: 300 });
  await expect(player.page.locator('.curtain')).toContainText('Press Z to lift it.');
  await mouse.click(player.button('Lift the Curtain'));
  await expect(player.page.locator('.curtain')).toBeHidden();
});
