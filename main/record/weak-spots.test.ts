import { expect, test } from 'vitest';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { SYSTEMS } from '../../shared/maths/counting';
import { seededRandom } from '../engine/seeded';
import { dealt, run } from '../engine/testing';
import { drill } from './drills';
import { chartCellsOf, noteMistakes } from './weak-spots';

/** Stands on soft 19 against a 10 with four cards, and hits it with two. */
function spotsAt(rules) {
  const spots = {};
  for (const [cards, moves, costs] of [
    ['A,T,2,T,3,3', ['hit', 'hit', 'stand'], [0, 0, 900]],
    ['A,T,8,T,2', ['hit'], [200]],
  ])
    noteMistakes(
      spots,
      run(dealt(rules, cards).state, ...moves.map((type) => ({ type }))).state.round,
      costs,
    );
  return spots;
}

test('a longer hand is a topic of its own at a Charlie table alone, and is drilled by its number of cards', () => {
  expect(Object.keys(spotsAt(VEGAS.rules))).toEqual(['soft 19 v 10']);
  const { rules } = BLINDFOLD;
  const spots = spotsAt(rules);
  expect(Object.keys(spots)).toEqual(['soft 19 of 4 v 10', 'soft 19 v 10']);
  expect(chartCellsOf(spots).map(({ length }) => length)).toEqual([4, undefined]);
  const course = {
    rules,
    method: { name: 'chart', tags: SYSTEMS.ko },
    spots,
    progress: { answered: 0, standings: {} },
  };
  expect(drill(course, [], seededRandom(1)).standard.right).toEqual(['hit']);
});
