import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BLINDFOLD, BUILT_IN_TABLES, NO_LIMITS } from '../shared/game/tables';
import { expect, test } from './support/fixtures';
import { practice, SAVE_FILE } from './support/launch';

const { scenarios } = JSON.parse(readFileSync('main/engine/fixtures/scenarios.json', 'utf8'));
const KEYS = { hit: 'h', stand: 'S', double: 'd', split: 'p', insure: 'y' };
const BUTTONS = { hit: 'Hit', stand: 'Stand', double: 'Double', split: 'Split', insure: 'Yes' };
const dollars = (amount) =>
  `$${amount.toLocaleString('en', { minimumFractionDigits: 2, trailingZeroDisplay: 'stripIfInteger' })}`;

async function setUp(player, { table, bankroll, cards }) {
  await player.choose('Table', 'Practice a Hand');
  const dialog = player.window('Practice a Hand');
  await dialog.getByLabel('Cards').fill(cards);
  await dialog.getByLabel('Bankroll').fill(`${bankroll}`);
  await dialog.getByLabel('Table').selectOption(BUILT_IN_TABLES.find(({ id }) => id === table).name);
  await player.button('Practice').click();
  await expect(player.status).toHaveText(/^\s*Practice game at/);
}

test('the stacked rounds come out right by key, typed ahead @release @long', async ({ launch }) => {
  const player = await launch({ settings: { currency: 'USD' } });
  for (const scenario of scenarios.filter(({ actions }) => actions.length > 1)) {
    await setUp(player, scenario);
    const moves = scenario.actions.map((action) => KEYS[action.replace('!', '')]);
    await player.press('b', ...`${scenario.bet}`, 'Enter', 'Enter', ...moves, 'm');
    await expect(player.status, scenario.name).toHaveText(
      `Bankroll ${dollars(scenario.bankroll + scenario.net)}.`,
    );
  }
});

test('the stacked rounds come out right by mouse @release @long', async ({ launch }) => {
  const player = await launch({ settings: { currency: 'USD', pace: 'instant' } });
  for (const scenario of scenarios.filter((_, index) => [0, 11, 17, 19, 27, 30].includes(index))) {
    await setUp(player, scenario);
    for (let bet = 0; bet < scenario.bet; bet += 5) await player.button('$5 chip').click();
    await expect(player.value('Bet')).toHaveText(dollars(scenario.bet));
    await player.answerTo(() => player.button('Deal').click());
    for (const action of scenario.actions) {
      const button = player.button(BUTTONS[action.replace('!', '')]);
      await expect(button).toBeEnabled({ enabled: !action.startsWith('!') });
      await player.answerTo(() => button.click({ force: true }));
    }
    await expect(player.value('Bankroll'), scenario.name).toHaveText(
      dollars(scenario.bankroll + scenario.net),
    );
    await expect(player.table).toBeFocused();
  }
});

test('a double-click or a held key acts once, and a burst stakes and pays once', async ({ launch }) => {
  const player = await launch({
    args: practice('8 6 8 K 8 Q 9  K 6 9 K 9'),
    settings: { animation: 'slow' },
  });
  await player.button('$5 chip').dblclick();
  await player.button('Deal').dblclick();
  await player.button('Split').dblclick();
  await player.button('Stand').dblclick();
  for (let repeat = 0; repeat < 5; repeat++) await player.page.keyboard.down('m');
  await player.page.keyboard.up('m');
  await expect(player.status).toHaveText('Bankroll $80.');
  expect((await player.messages()).slice(1)).toEqual([
    'Bet $5.',
    'Bet $10.',
    '8 and 8, total 16. Dealer shows 6.',
    'Split. Now hand 1 of 2, with 8 and 8, total 16. Hand 2 waits with 8 and Queen. Hand 1 has 16.',
    'Now hand 2 of 2, with 8 and Queen, total 18.',
    'Bankroll $80.',
  ]);
  await player.press(...'sssss\n\n\n\n\nsssssm');
  await expect(player.status).toHaveText('Bankroll $130.');
  expect((await player.messages()).filter((text) => text.startsWith('You won'))).toHaveLength(2);
});

test('a typed bet is understood, or refused with a reason and no change', async ({ launch }) => {
  const player = await launch();
  await player.play('2');
  await player.press('b');
  const field = player.window('Type a Bet').getByLabel('Amount');
  for (const [typed, problem, said = problem] of [
    ['0', 'A bet must be at least 1.'],
    ['-5', '"-5" is negative.'],
    ['2.50', '"2.50" has a fraction. Bet a whole amount.'],
    ['<b>ten</b>', '"<b>ten</b>" is not an amount. Use digits, such as 25 or 1000.'],
    [
      '1001',
      'You need $1,001 for that bet and have $1,000.',
      'You need 1,001 dollars for that bet and have 1,000 dollars.',
    ],
  ]) {
    await field.fill(typed);
    expect(await player.play('Enter')).toBe(said);
    await expect(player.window('Type a Bet')).toContainText(problem);
    await expect(player.value('Bet')).toHaveText('$5');
  }
  await field.fill(' $1,000 ');
  expect(await player.play('Enter')).toBe('Bet 1,000 dollars.');
  await expect(player.value('Bankroll')).toHaveText('$0');
});

test('a kill in mid-hand loses nothing, and the hole card was never in the page', async ({ launch }) => {
  const first = await launch();
  while (!(await first.button('Hit').isEnabled())) {
    await first.play(...((await first.button('No').isVisible()) ? ['n'] : ['2', 'Enter']));
  }
  const report = await first.play('t');
  const read = () => JSON.parse(readFileSync(join(first.folder, SAVE_FILE), 'utf8')).tables.vegas;
  const before = read();
  await expect(
    first.page.getByRole('group', { name: "Dealer's hand" }).getByRole('img'),
  ).toHaveAccessibleName(/^\w+ of \w+, a card face down$/);
  const sent = await first.page.evaluate(() => window.blackjack.ask.changeSettings({}));
  const cardsSent = JSON.stringify(sent).match(/(?<=")[2-9TJQKA][shdc](?=")/g);
  expect(cardsSent).toEqual([before.round.dealer[0], ...before.round.seats[0].hands[0].cards]);
  await first.kill();

  const second = await launch({ folder: first.folder });
  expect(await second.play('t')).toBe(report);
  expect(read()).toEqual(before);
  await second.play('s');
  expect(read().round.dealer).toEqual(
    [...before.round.dealer, ...before.shoe.cards].slice(0, read().round.dealer.length),
  );
});

test('a player who is broke is offered chips @release', async ({ launch }) => {
  const player = await launch({ args: practice('K K 8 9') });
  await player.play('4', 'Enter', 's');
  await player.button('Get Chips').click();
  await expect(player.value('Bankroll')).toHaveText('$1,000');
});

test('four long hands and the largest sums fit the smallest window', async ({ launch }) => {
  const rules = {
    ...BLINDFOLD.rules,
    decks: 8,
    charlie: null,
    insurance: true,
    dealerPeeks: true,
    lateSurrender: true,
  };
  const hand = '3 3 A A A A A 3';
  const player = await launch({
    saved: { houseTables: [{ id: 'long', name: 'W'.repeat(40), rules, limits: NO_LIMITS }] },
    settings: { animation: 'none' },
    args: practice(`2 A 2 2 2 4 2 4 4 4 ${hand} ${hand} ${hand} ${hand} A A 7 2 2 3`, 'long', 999_999_999.99),
  });
  const faults = () =>
    player.page.evaluate(() => {
      const parts =
        '.fan, .badge, .stake, .result, .bet-line, .caption, .offer, .shoe, .status, .bankroll .value, .panel button, .title';
      const boxes = [...document.querySelectorAll(`vb-table :is(${parts})`)].map((part) => [
        part,
        part.getBoundingClientRect(),
      ]);
      const frame = document.querySelector('.window.table').getBoundingClientRect();
      const shared = (a, b) =>
        Math.min(
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        );
      return boxes.flatMap(([part, box], index) => [
        ...(box.left < frame.left || box.right > frame.right || part.scrollWidth > box.width + 5
          ? [`${part.className} is clipped`]
          : []),
        ...boxes
          .slice(index + 1)
          .filter(([, other]) => shared(box, other) > 0)
          .map(([other]) => `${part.className} meets ${other.className}`),
      ]);
    });
  await player.press('b', ...'199999999');
  await player.play('Enter', 'Enter');
  expect(await faults()).toEqual([]);
  await player.play(...'yppp', ...'hhhhhhhhs'.repeat(3), ...'hhhhhhhh');
  expect(await faults()).toEqual([]);
  expect(await player.play('s')).toMatch(/^You won .* All 4 hands won/);
  expect(await faults()).toEqual([]);
  await player.answerTo(() => player.choose('View', 'Large Print'));
  expect(await faults()).toEqual([]);
});
