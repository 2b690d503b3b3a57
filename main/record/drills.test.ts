import { expect, test } from 'vitest';
import { BLINDFOLD, VEGAS } from '../../shared/tables';
import { seededRandom } from '../engine/testing';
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
  { rules = VEGAS.rules, spots = {}, progress = { answered: 0, standings: {} } } = {},
) {
  const random = seededRandom(5);
  const questions = [drill({ rules, spots, progress }, null, random)];
  while (questions.length < length) {
    const { topic } = questions.at(-1);
    questions.push(drill({ rules, spots, progress }, { topic, right: isRight(topic) }, random));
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
