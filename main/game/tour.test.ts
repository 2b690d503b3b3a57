import { expect, test } from 'vitest';
import { CASINOS } from '../../shared/career/tour';
import { readSavedGame } from '../storage/format';
import { bundle } from '../threads/testing';
import { gameInMemory } from './testing';
import { byTheChart } from './testing-challenges';

const [FIRST, SECOND] = CASINOS;
const { load } = bundle({ visits: 'main/game/testing-challenges.ts' });

test.each(CASINOS)('the chart passes $name in two or three tries', { tags: 'release' }, (casino) => {
  // Wide enough for the error of so few visits. The benchmark plays more.
  expect(load('visits').passRate(casino, 150)).toSatisfy((rate) => rate > 0.27 && rate < 0.56);
});

test('a goal opens the next casino, a failure ends only the visit, and good play earns stars either way', () => {
  const { game } = gameInMemory({}, { registeredTo: 'Zoë' });
  const ends = new Set();
  while (ends.size < 3) {
    expect(game.visitCasino(SECOND.id).ok).toBe(ends.has('goal'));
    expect(game.visitCasino(FIRST.id).value.snapshot.view.bankroll).toBe(FIRST.purse.start);
    const { end, right, decisions } = playVisit(game, FIRST);
    ends.add(end);
    expect(right).toBe(decisions);
    expect(['deal', 'getChips'].map((type) => game.play({ type }).refusal.code)).toEqual([
      'visitOver',
      'noFreeChips',
    ]);
  }
  const { stars, scores, trophies } = game.progress;
  expect(stars).toEqual({ [FIRST.id]: { goal: true, accuracy: 2 } });
  expect(scores.map(({ score }) => score)).toEqual(scores.map(({ score }) => score).sort((a, b) => b - a));
  expect([scores[0].name, scores[0].score >= 200, trophies.firstGoal, trophies.wholeTour]).toEqual([
    'Zoë',
    true,
    '1994-06-01',
    undefined,
  ]);
});

test('bad play earns no star for accuracy', () => {
  const { game } = gameInMemory();
  game.visitCasino(FIRST.id);
  while (!game.snapshot().challenge.end)
    for (const type of ['addChip', 'deal', 'insure', 'hit', 'hit', 'hit', 'hit', 'stand'])
      game.play({ type, amount: 1_00 });
  expect(game.progress.stars[FIRST.id]).toEqual({ goal: false, accuracy: 0 });
});

test('a visit goes on from its save, and after a time at another table', () => {
  const { game, disk } = gameInMemory();
  game.visitCasino(FIRST.id);
  game.play({ type: 'setBet', amount: 1_00 });
  while (game.snapshot().challenge.rounds < 3 || game.snapshot().view.phase !== 'playing')
    game.play(byTheChart(game.snapshot().view));
  const { game: again } = gameInMemory({}, {}, readSavedGame(JSON.parse(JSON.stringify(disk.saved))).game);
  expect(again.snapshot()).toEqual(game.snapshot());
  again.openTable('vegas');
  expect(again.visitCasino(FIRST.id).value.snapshot).toEqual(game.snapshot());
});

test("a practice game earns nothing, even by a casino's rules", () => {
  const { game } = gameInMemory();
  game.startPractice({ table: FIRST.id, bankroll: '1000', cards: 'A 9 K 7' });
  for (const type of ['allIn', 'deal']) game.play({ type });
  expect([game.snapshot().view.net, game.progress.trophies, game.progress.visits]).toEqual([1500_00, {}, {}]);
});
