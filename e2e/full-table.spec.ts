import { join } from 'node:path';
import { sum } from '../shared/maths/sum';
import { audit, exported } from './record/audit';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';

test('a stacked round with two hands and company settles to the cent, and is told in order @release', async ({
  launch,
}) => {
  const cards = 'T 5 A 8 6  9 6 K 8 T  9 3 Q 5 K';
  const player = await launch({ args: [...practice(cards), '--spots=2', '--others=2'] });
  for (const [key, words] of [
    ['2', 'Bet 5 dollars on each of 2 hands.'],
    [
      'Enter',
      'Hand 1 has Ace and King, blackjack. Dealer shows 6. Now hand 2 of 2, with 8 and 8, total 16. Slim has 10 and 9, total 19. Dot has 5 and 6 and 9, total 20. Hand 2 has 16.',
    ],
    ['j', 'Slim has 10 and 9, total 19. Dot has 5 and 6 and 9, total 20.'],
    ['k', /^Running count 0\..* 302 cards unseen/],
    ['c', /^Split\./],
    ['p', /Now hand 2 of 3, with 8 and 3, total 11\./],
    ['h', 'Hand 2 drew 5, total 16.'],
    ['s', /Now hand 3 of 3/],
    ['s', /^You won 17 dollars 50\. Hand 1 .*blackjack/],
  ])
    expect(await player.play(key), key).toMatch(words);
  await expect(player.value('Bankroll')).toHaveText('$117.50');
  await expect(player.page.getByRole('group', { name: 'Dot' }).getByRole('img')).toHaveAccessibleName(
    /^5 of .*, 6 of .*, 9 of/,
  );
  expect(await player.violations()).toEqual([]);
});

for (const largePrint of [false, true])
  test(`twelve hands and two other players fit at 640 by 480${largePrint ? ', in large print' : ''}`, async ({
    launch,
  }) => {
    const { page } = await launch({
      args: [
        '--table=blindfold',
        '--bankroll=100',
        '--spots=3',
        '--others=2',
        '--cards=9 9 2 3 4 7  9 9 2 3 4 T  2 2 K K Q Q 3 3 J J T T 4 4 5 5 6 6',
      ],
      settings: { largePrint, pace: 'instant' },
    });
    for (const key of `1\n${'ppsspss'.repeat(3)}`) await page.keyboard.press(key);
    await expect(page.locator('.hand')).toHaveCount(12);
    const clashes = await page.evaluate(() => {
      const parts = [
        ...document.querySelectorAll(
          '.hand .fan, .hand-label > span, .seat:not(.own), .dealer .fan, .bet-line, .panel',
        ),
      ];
      const boxes = parts
        .map((part) => [part.className, part.getBoundingClientRect()])
        .filter(([, { width }]) => width > 0);
      const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      return boxes.flatMap(([name, box], index) => [
        ...(box.left < 0 || box.right > innerWidth ? [`${name} is off the screen`] : []),
        ...boxes
          .slice(index + 1)
          .filter(([, other]) => meet(box, other))
          .map(([other]) => `${name} meets ${other}`),
      ]);
    });
    expect(clashes).toEqual([]);
  });

test('seats are chosen in the menu, outlive a kill in mid-round, and reach the record, the replay and the export @release', async ({
  launch,
}) => {
  const first = await launch({ settings: { pace: 'instant' } });
  await first.choose('Table', 'Seats');
  await first.page.getByLabel('Other players').selectOption('4');
  await first.page.getByLabel('Your hands').selectOption('3');
  expect(await first.answerTo(() => first.button('Sit Down').click())).toBe(
    'You play 3 hands, with 2 other players.',
  );
  await first.play('2');
  while (!(await first.play('Enter', 'n', 't')).includes('in play'));
  const table = (await first.play('t')) + (await first.play('j'));
  await first.kill();

  const player = await launch({ folder: first.folder });
  expect((await player.play('t')) + (await player.play('j'))).toBe(table);
  await player.play('s', 's', 's');
  const round = (await audit(player)).at(-1);
  expect([round.spots, round.hands.length, new Set(round.others.map(({ spot }) => spot)).size]).toEqual([
    3, 3, 2,
  ]);
  const [head, ...rows] = (await exported(player, join(player.folder, 'rounds.csv'))).text
    .trim()
    .split('\r\n');
  const row = Object.fromEntries(head.split(',').map((name, index) => [name, rows.at(-1).split(',')[index]]));
  expect(row).toMatchObject({
    Bet: '15.00',
    Staked: '15.00',
    Spots: '3',
    Others: expect.stringContaining(' | '),
  });
  expect(Number(row['Edge from betting'])).toBe(0);
  expect(sum(['From edge', 'From mistakes', 'From luck'].map((part) => Number(row[part])))).toBeCloseTo(
    Number(row.Net),
    6,
  );

  await player.choose('Coach', 'History');
  await player.button('Replay').click();
  await expect(player.window('Replay')).toContainText(/Slim had .* on each of 3 hands/s);
});

test('a ready-made table has its edge, takes limits, and refuses a bet outside them @release', async ({
  launch,
}) => {
  const player = await launch();
  await player.choose('Table', 'House Rules');
  const field = (label) => player.window('House Rules').getByLabel(label, { exact: true });
  await expect(field('Table')).toContainText('Single Deck 6 to 5, edge 1.40%');
  await field('Table').selectOption('European, edge 0.66%');
  await expect(field('Name')).toHaveValue('European');
  await field('Lose original bet only').check();
  await field('Early surrender').selectOption('Not to an ace');
  await field('Minimum').selectOption('$25');
  await field('Maximum').selectOption('$500');
  await player.button('Save and Play').click();
  await expect(player.log).toContainText('Bets run from $25 up to $500.');
  await expect(player.button('Surrender')).toBeVisible();
  expect(await player.play('2', 'Enter')).toBe('The smallest bet at this table is 25 dollars.');
  expect(await player.play('5')).toBe('The table limit is 500 dollars.');
});
