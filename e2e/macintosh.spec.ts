import { expect, test } from './support/fixtures';
import { practice } from './support/launch';

const WINDOWS = [
  ['Vegas Blackjack', 'About Vegas Blackjack'],
  ['Vegas Blackjack', 'Register'],
  ['File', 'New Game'],
  ['File', 'Share'],
  ['Edit', 'Settings'],
  ['Table', 'Practice a Hand'],
  ['Play', 'Type a Bet'],
  ['Speech', 'Practice Keys and Gestures'],
  ['Help', 'Vegas Blackjack Help'],
];

test('every window opens and closes by keyboard, passes axe, and gives the focus back @release @long', async ({
  launch,
}) => {
  const player = await launch({ args: practice('A 9 K 7') });
  await player.play('2', 'Enter');
  await player.pressUntil('Tab', player.button('Deal'));
  for (const [menu, title] of WINDOWS) {
    await player.chooseByKeys(menu, title);
    const focus = player.window(title).locator(':focus');
    await expect(focus).toBeVisible();
    expect(await player.violations(), title).toEqual([]);
    await player.press('Shift+Tab', 'Shift+Tab', 'Tab');
    await expect(focus).toBeVisible();
    await player.press('Escape');
    await expect(player.window(title)).toBeHidden();
    await expect(player.button('Deal')).toBeFocused();
  }
});

test('the table passes axe in each phase and each look, and so does an open menu @release', async ({
  launch,
}) => {
  const player = await launch({ args: practice('8 A 8 7 3 K') });
  for (const keys of ['', '2\n', 'np', 'ss']) {
    await player.play(...keys);
    expect(await player.violations()).toEqual([]);
  }
  for (const look of ['Black and White', 'Large Print']) {
    await player.answerTo(() => player.choose('View', look));
    expect(await player.violations(), look).toEqual([]);
  }
  await player.press('F10', 'p', 'ArrowDown');
  expect(await player.violations()).toEqual([]);
});

test('the native menu has the same items as the drawn one, and they work', async ({ launch, system }) => {
  test.skip(system === 'mac', 'macOS moves some items to the application menu.');
  const player = await launch();
  const drawn = {};
  for (const title of await player.page.locator('.menu-title').all()) {
    await title.click();
    drawn[await title.getAttribute('aria-label')] = await player.page
      .locator('.menu .menu-item')
      .evaluateAll((items) => items.map((item) => [item.ariaLabel, !item.ariaDisabled]));
    await player.press('Escape');
  }
  const native = await player.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().items.map(({ label, submenu }) => [
      label,
      submenu.items.filter(({ type }) => type !== 'separator').map((item) => [item.label, item.enabled]),
    ]),
  );
  expect(Object.fromEntries(native)).toEqual(drawn);
  await player.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('chip25').click());
  await expect(player.value('Bet')).toHaveText('$25');
});

test('a submenu opens by keys and by mouse, and stays on the screen in either print', async ({ launch }) => {
  const player = await launch();
  const item = (name) => player.page.getByRole('menuitem', { name, exact: true });
  await player.press('F10', 'p', 'ArrowDown', 'm', 'ArrowRight');
  await expect(item('Add $500')).toBeFocused();
  expect(await player.violations()).toEqual([]);
  await player.press('ArrowLeft');
  await expect(item('More Chips')).toBeFocused();
  await expect(item('Add $500')).toBeHidden();
  await player.press('Enter', 'ArrowDown');
  expect(await player.play('Enter')).toBe('Bet 1,000 dollars.');

  for (let looks = 0; looks < 2; looks++) {
    await item('Speech').click();
    await item('Read One Thing').hover();
    await expect(player.page.getByRole('menu', { name: 'Read One Thing' })).toBeInViewport({ ratio: 1 });
    expect(await player.answerTo(() => item('Read Bet').click())).toContain('1,000 dollars');
    await player.answerTo(() => player.choose('View', 'Large Print'));
  }
});

test('Help searches, follows the open table, and leaves the game keys alone', async ({ launch }) => {
  const player = await launch();
  await player.press('F1');
  const help = player.window('Vegas Blackjack Help');
  await help.getByRole('option', { name: 'Table Rules' }).click();
  await expect(help.getByRole('row', { name: /^Decks/ })).toContainText('6');
  await player.choose('Table', 'Blindfold');
  await expect(help.getByRole('row', { name: /^Decks/ })).toContainText('1');

  await help.getByLabel('Search').pressSequentially('1994 seemann');
  await expect(help.getByRole('option')).toHaveText(['Shareware']);
  await expect(help.locator('mark')).toHaveText(['Seemann', '1994']);
  await help.getByLabel('Search').fill('(<i>[*');
  await expect(help).toContainText('No topic has "(<i>[*" in it.');
  await expect(player.value('Bet')).toHaveText(/^.0$/);
  await player.press('F6');
  await expect(player.table).toBeFocused();
});

test('settings and a registered name are kept, and the name stays text', async ({ launch }) => {
  const first = await launch();
  await first.choose('Vegas Blackjack', 'Register');
  await first.page.keyboard.type('<b>Zoë</b> & Co');
  await first.play('Enter');
  await first.chooseByKeys('Edit', 'Settings');
  await first.pressUntil('Tab', first.page.getByLabel('Black and White'));
  await first.press(' ', 'Enter');
  await expect(first.page.locator('html')).toHaveClass(/mono/);
  await first.quit();

  const second = await launch({ folder: first.folder });
  await expect(second.page.locator('html')).toHaveClass(/mono/);
  await second.choose('Vegas Blackjack', 'About');
  await expect(second.window('About Vegas Blackjack')).toContainText('Registered to <b>Zoë</b> & Co');
});

test('New Game asks first, and Enter does not go ahead', async ({ launch }) => {
  const player = await launch();
  await player.play('4');
  await player.press('ControlOrMeta+n', 'Enter');
  expect(await player.play('m')).toBe('Bankroll 900 dollars.');
  await player.press('ControlOrMeta+n');
  await player.window('New Game').getByRole('button', { name: 'New Game' }).click();
  await expect(player.value('Bankroll')).toHaveText('$1,000');
});

test('Zoom In goes a step, windows move, and balloons say why a button is dimmed @linux @window', async ({
  launch,
}) => {
  const player = await launch({
    args: ['--force-device-scale-factor=1.5'],
    size: { width: 1000, height: 700 },
  });
  const devicePixels = () => player.page.evaluate(() => document.body.currentCSSZoom * devicePixelRatio);
  expect(await devicePixels()).toBeCloseTo(2);
  await player.play('ControlOrMeta+=');
  await expect.poll(devicePixels).toBeCloseTo(2.5);

  await player.choose('Vegas Blackjack', 'About');
  const about = player.window('About Vegas Blackjack');
  const { x, y } = await about.boundingBox();
  await player.page.mouse.move(x + 100, y + 10);
  await player.page.mouse.down();
  await player.page.mouse.move(x + 40, y + 50, { steps: 2 });
  await player.page.mouse.up();
  await expect
    .poll(() => about.boundingBox())
    .toMatchObject({ x: expect.closeTo(x - 60, -0.5), y: expect.closeTo(y + 40, -0.5) });

  await player.choose('Help', 'Show Balloons');
  await player.button('Split').hover();
  await expect(player.page.getByRole('tooltip')).toContainText('Dimmed: You have no cards yet.');
});

test('keys typed just after a dialog is sent wait for it, and a refusal leads back to its field', async ({
  launch,
}) => {
  const player = await launch();
  await player.choose('Table', 'Practice a Hand');
  await player.page.keyboard.type('8 6 8 T');
  // Main is kept busy, so that these keys all arrive before its answer.
  const busy = player.app.evaluate(
    () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300),
  );
  await Promise.all([busy, ...['Enter', '2', 'NumpadEnter'].map((key) => player.press(key))]);
  await expect(player.latest).toHaveText('8 and 8, total 16. Dealer shows 6.');

  await player.choose('Table', 'House Rules');
  await player.page.getByLabel('Name', { exact: true }).clear();
  await player.page.getByLabel('Dealer hits soft 17').focus();
  await player.press('Enter');
  await expect(player.page.getByLabel('Name', { exact: true })).toBeFocused();
});

test('Tab keeps the choice in an open pop-up menu', async ({ launch }) => {
  const player = await launch();
  await player.chooseByKeys('Edit', 'Settings');
  await player.press('ArrowDown');
  await player.pressUntil('ArrowDown', player.page.getByRole('option', { name: 'Slow' }));
  await player.press('Tab');
  await expect(player.page.getByRole('combobox', { name: 'Animation' })).toHaveValue('Slow');
});
