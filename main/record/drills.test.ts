import { expect, test } from 'vitest';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { SYSTEMS } from '../../shared/maths/counting';
import { seededRandom } from '../engine/seeded';
import { drill } from './drills';

const spot = (cost, cards, up, count = 1) => ({
  count,
  cost,
  example: { cards, up, handCount: 1, allowed: ['hit', 'stand'] },
});

/** Twenty cells, from hard 14 against a 2, which cost least, to hard 18 against a 5. */
const manySpots = () =>
  Object.fromEntries(
    [4, 5, 6, 7, 8].flatMap((card) =>
      [2, 3, 4, 5].map((up) => [
        `hard ${10 + card} v ${up}`,
        spot(card * 10 + up, ['Ts', `${card}h`], `${up}d`),
      ]),
    ),
  );

function session(
  length,
  isRight,
  { rules = VEGAS.rules, name = 'chart', spots = {}, progress = { answered: 0, standings: {} } } = {},
) {
  const random = seededRandom(5);
  const method = { name, tags: SYSTEMS['hi-lo'] };
  const questions = [drill({ rules, method, spots, progress }, [], random)];
  while (questions.length < length) {
    const { topic } = questions.at(-1);
    questions.push(drill({ rules, method, spots, progress }, [{ topic, right: isRight(topic) }], random));
  }
  return questions;
}

const placesOf = (questions, wanted) =>
  questions.flatMap(({ topic }, place) => (topic === wanted ? [place] : []));
const gapsOf = (places) => places.slice(1).map((place, index) => place - places[index]);

test('a new player gets the common hard cases, with insurance only where it is offered', () => {
  const topicsAt = ({ rules }) => new Set(session(120, () => true, { rules }).map(({ topic }) => topic));
  expect([...topicsAt(VEGAS)]).toEqual(
    expect.arrayContaining(['hard 16 v 10', 'soft 18 v 9', 'pair 9 v 7', 'insurance']),
  );
  expect(topicsAt(BLINDFOLD)).not.toContain('insurance');
});

test("most questions are the player's own, and new ones come costliest first", () => {
  const questions = session(50, () => true, { spots: manySpots() });
  const costs = questions.filter(({ own }) => own).map(({ own }) => own.cost);
  expect(costs.length).toBeGreaterThan(35);
  expect([...new Set(costs)].slice(0, 5)).toEqual([85, 84, 83, 82, 75]);
});

test('a wrong answer comes back soon, and right ones at growing intervals until it is learnt', () => {
  const spots = { 'hard 16 v 7': spot(500, ['Ts', '6h'], '7d') };
  let wrongsLeft = 2;
  const questions = session(45, (topic) => topic !== 'hard 16 v 7' || wrongsLeft-- <= 0, { spots });
  expect(gapsOf(placesOf(questions, 'hard 16 v 7'))).toEqual([3, 3, 6, 15]);
  expect([questions[0].ownLearnt, questions.at(-1).ownLearnt]).toEqual([0, 1]);
});

test('a learnt mistake that is made again at the table comes back', () => {
  const progress = { answered: 0, standings: {} };
  session(30, () => true, { progress, spots: { 'hard 16 v 7': spot(500, ['Ts', '6h'], '7d') } });
  const again = session(6, () => true, {
    progress,
    spots: { 'hard 16 v 7': spot(900, ['Ts', '6h'], '7d', 2) },
  });
  expect(again.find(({ own }) => own)).toMatchObject({ own: { count: 2 }, ownLearnt: 0 });
});

test('no question comes twice running, however it is answered', () => {
  const random = seededRandom(9);
  const questions = session(250, () => random(4) > 0, { spots: manySpots() });
  expect(questions.filter(({ topic }, place) => topic === questions[place - 1]?.topic)).toEqual([]);
});

test('a mistake that edited rules have made impossible is passed over', () => {
  const spots = { 'hard 16 v 7': spot(500, ['2s', '2h', '2d', '2c', '2s', '6h'], '7d') };
  expect(session(5, () => true, { spots, rules: BLINDFOLD.rules }).filter(({ own }) => own)).toEqual([]);
});

test('a mistake is asked again by the method: off a full shoe, at its count, or with the cards that were left', () => {
  const unseen = [5, 2, 2, 2, 2, 2, 5, 5, 5, 20];
  const { example, ...mistakes } = spot(500, ['Ts', '2h'], '3d');
  const spots = { 'hard 12 v 3': { ...mistakes, example: { ...example, unseen } } };
  const [chart, count, perfect] = ['chart', 'count', 'perfect'].map(
    (name) => session(1, () => true, { spots, name })[0],
  );
  expect(chart).toMatchObject({ unseen: null, standard: { right: ['hit'], ruling: null } });
  expect(count).toMatchObject({ unseen: null, standard: { right: ['stand'], ruling: { count: 15, at: 2 } } });
  expect(perfect).toMatchObject({ unseen, standard: { right: ['stand'], ruling: null } });
});

test('a counter meets the common cases on both sides of their indices', () => {
  const rulings = session(40, () => true, { name: 'count' }).flatMap(({ standard }) => standard.ruling ?? []);
  expect(new Set(rulings.map(({ count, at }) => count - at))).toEqual(new Set([-2, -1, 0, 1]));
});
