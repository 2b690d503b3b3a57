import { setTimeout as sleep } from 'node:timers/promises';
import { seated } from '../main/engine/seating';
import { stackedTable } from '../main/engine/testing';
import { NO_PROGRESS } from '../shared/career/progress';
import { casinoOf } from '../shared/career/tour';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';

/** An Enter that comes sooner after the ending is taken for one of a string. */
const A_PAUSE_MS = 700;
const STILL = { animation: 'none' };

/** In the last round of a visit, $10 short of the goal and with every play and bet right so far. */
function nearGoal(id, cards) {
  const { rules, terms } = casinoOf(id);
  const table = stackedTable(rules, cards, terms.goal - 10_00);
  const counts = { rounds: 9, decisions: 10, right: 10, bets: 9, goodBets: 9, helped: 0, mistakes: 0 };
  const visit = { terms, ...counts, isHelped: false, chance: 0.44, worstBet: null, end: null };
  return {
    openTable: id,
    tables: { [id]: { ...table, ...seated(table.players, { spots: 1, others: 1 }) } },
    progress: { ...NO_PROGRESS, visits: { [id]: visit } },
  };
}

/** The pairs of parts that cover each other, or that are off the felt. */
const collisions = ({ page }, selector) =>
  page.locator(selector).evaluateAll((parts) => {
    const felt = document.querySelector('.window.table').getBoundingClientRect();
    const boxes = parts
      .map((part) => [part.className, part.getBoundingClientRect()])
      .filter(([, box]) => box.width > 0);
    const meet = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return boxes.flatMap(([name, box], index) => [
      ...(box.left < felt.left || box.right > felt.right ? [`${name} is off the table`] : []),
      ...boxes
        .slice(0, index)
        .filter(([, other]) => meet(box, other))
        .map(([other]) => `${name} covers ${other}`),
    ]);
  });
const FIGURES = '.felt :is(.fan, .bet-line, .alcove, .placard, .shoe, .total, .result), .window.palette';

test('a visit ends on a card that says what was earned, takes a name, and goes on by Enter', async ({
  launch,
}) => {
  const player = await launch({ saved: nearGoal('tour-saloon', 'T T 6 T 3 T 7 T'), settings: STILL });
  await expect(player.page.getByRole('img', { name: /^A plank bar/ })).toContainText('The Sawdust Saloon');
  await player.play('3', 'Enter');
  expect(await collisions(player, FIGURES)).toEqual([]);
  await player.press('d');
  await player.settled();
  await player.press('s');
  const card = player.page.getByRole('group', { name: 'End of the visit' });
  await expect(card).toBeVisible();
  await expect(card).toContainText(/You made 10 of 11 decisions right.*You sized 10 of 10 bets well/s);
  expect(await player.violations()).toEqual([]);

  await player.press('y');
  await player.window('Register').getByRole('textbox').fill('Ada');
  await player.play('Enter');
  await expect(card).not.toContainText('Stranger');
  await player.choose('Challenge', 'High Scores');
  await expect(player.window('High Scores')).toContainText(/1\.\s+Ada/);
  await player.press('Escape', 'r');
  await expect(player.window('History').getByRole('option', { name: /1 mistake/ })).toHaveCount(1);
  await player.press('Escape');
  await sleep(A_PAUSE_MS);
  await player.press('Enter');
  await expect(player.window('The Tour')).toContainText(
    'Start with $250, and have $350 or more when 10 rounds are up.',
  );
});

test('a goal opens the next casino, and two stars earn a card back for any table', async ({ launch }) => {
  const player = await launch({ saved: nearGoal('tour-saloon', 'T T 6 T K T T'), settings: STILL });
  expect(await player.play('3', 'Enter', 's')).toMatch(
    /You reached the goal!.* You have earned the Horseshoe card back.*\..* To go on, press Enter\./,
  );
  await expect(player.page.locator('.unlocked')).toContainText(
    /Fool's Gold is open.*By the Book.*Horseshoe/s,
  );
  await sleep(A_PAUSE_MS);
  await player.press('Enter');
  await expect(player.page.getByRole('option', { name: "Fool's Gold, 0 stars" })).toBeFocused();
  await expect(player.page.locator('[role=option]:focus')).toHaveAccessibleDescription(/^A worked-out mine/);
  await expect(player.window('The Tour')).toContainText('Dealer hits soft 17');
  await player.press('Escape');
  await player.choose('Challenge', 'Trophies');
  await player.page.getByLabel('Card back').selectOption('Horseshoe');
  await player.press('Escape');
  await player.choose('Table', 'Vegas 1994');
  await expect(player.page.locator('.felt')).toHaveClass(/own-backs/);
  await expect(player.page.locator('.alcove, .rail')).toHaveCount(0);
});

for (const [size, settings] of [
  [{ width: 640, height: 480 }, {}],
  [
    { width: 1024, height: 640 },
    { largePrint: true, coach: true },
  ],
])
  test(`six hands with bets of their own, and company, fit at ${size.width} by ${size.height}${size.width > 640 ? ' @linux' : ''}`, async ({
    launch,
  }) => {
    const cards = 'T 8 8 9 7 6 6 8 8 9 7 T 3 4 5 2 3 J 2 J K K Q Q';
    const player = await launch({
      size,
      settings: { ...STILL, ...settings },
      args: [...practice(cards, 'vegas', 1000), '--spots=3', '--others=2'],
    });
    expect(await player.play('3', 'q', 'q', '4')).toBe('Bet 125 dollars on hand 2.');
    for (const keys of [['Enter'], [...'psspssph'], ['s']]) {
      await player.play(...keys);
      await player.settled();
      expect(await collisions(player, FIGURES)).toEqual([]);
    }
    await expect(player.value('Bankroll')).toHaveText('$1,300');
    await expect(player.page.locator('.bet-line')).toContainText('Same again: $175');
    await expect(player.value('Bet')).toHaveText('$0');
  });

test('the felt takes a chip anywhere, a circle takes it for one hand, and a click takes it back', async ({
  launch,
}) => {
  const player = await launch({ settings: STILL, args: ['--spots=2'] });
  const { page } = player;
  await player.button('$5 chip').dragTo(page.locator('.felt'), { targetPosition: { x: 30, y: 60 } });
  await expect(player.value('Bet')).toHaveText('$10');
  await player.button('$25 chip').dragTo(page.locator('[data-spot="1"]'));
  await expect(player.value('Bet')).toHaveText('$35');
  await page.locator('[data-spot="1"] [data-chip="500"]').click();
  await expect(page.locator('.plate .stake')).toHaveText(['$5', '$25']);
});

test('a dialog opens in the middle and moves no card, and no change of print strands the table', async ({
  launch,
}) => {
  const player = await launch({ settings: STILL, args: practice('T 9 7 8') });
  await player.play('2', 'Enter');
  const places = () =>
    player.page.locator('.felt .fan').evaluateAll((fans) => fans.map((fan) => fan.getBoundingClientRect().x));
  const before = await places();
  await player.choose('Table', 'Seats');
  const { x, width } = await player.window('Seats').boundingBox();
  await player.settled();
  expect([x + width / 2, await places()]).toEqual([320, before]);
  await player.press('Escape', ...Array(9).fill('ControlOrMeta+Shift+ArrowDown'));
  await expect(player.button('Deal')).not.toBeInViewport();
  await player.choose('View', 'Large Print');
  await expect(player.button('Deal')).toBeInViewport({ ratio: 1 });
});

test('a casino is heard, gives way to speech, and is silent at the source tables', async ({ launch }) => {
  const player = await launch({ settings: { ...STILL, soundVolume: 0 } });
  await player.page.evaluate(() => {
    Object.assign(window, { rooms: [], targets: [] });
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (...values) {
      targets.push(values[0]);
      return setTargetAtTime.apply(this, values);
    };
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        rooms.push(this);
      }
    };
  });
  const open = () => player.page.evaluate(() => rooms.filter(({ state }) => state !== 'closed').length);
  await player.play('2');
  expect(await open()).toBe(0);
  await player.choose('Challenge', 'The Tour');
  await player.button('Visit').click();
  await expect.poll(open).toBe(1);
  await expect.poll(() => player.heard()).toContainEqual(expect.stringContaining('Clem: Pull up a stool'));
  const [ducked, restored] = await player.page.evaluate(() => targets.slice(-2));
  expect([ducked < 1, restored]).toEqual([true, 1]);
  await player.choose('Table', 'Vegas 1994');
  await expect.poll(open).toBe(0);
});
