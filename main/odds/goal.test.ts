import { expect, test } from 'vitest';
import { CASINOS } from '../../shared/career/tour';
import { PLAYS } from '../../shared/game/play';
import { bundle } from '../threads/testing';
import { AimSolver, newSeat } from './aim';
import { analyseHand } from './analyser';
import { answerOddsLine } from './answer';
import { fullShoe, minus, without } from './counts';
import { GoalChances } from './goal';
import { prospectOf, TENTHS } from './hand-plan';
import { handOf } from './hands';

const ask = (query) => answerOddsLine(JSON.stringify({ ask: 'goal', rules: {}, ...query }));
const VISIT = { bankroll: 100, goal: 140, rounds: 20, least: 1, most: 25 };
const { load } = bundle({ players: 'main/game/testing-challenges.ts' });

test('answers with a chance and a bet, which do better than any flat bet', () => {
  const answer = ask(VISIT);
  expect(answer).toEqual({ chance: expect.closeTo(0.675, 2), bet: 20 });
  for (const bet of [5, 10, 20, 25])
    expect(ask({ ...VISIT, least: bet, most: bet }).chance).toBeLessThan(answer.chance);
});

test.each([
  ['has been reached', { bankroll: 140 }, 1, 0],
  ['has no rounds left', { rounds: 0 }, 0, 0],
  ['has no money for a bet', { bankroll: 4, least: 5 }, 0, 0],
  ['is out of reach', { goal: 1e6 }, 0, 1],
  ['can spare the last bet', { bankroll: 150, rounds: 1, atEnd: true }, 1, 1],
])('a goal that %s', (_, change, chance, bet) =>
  expect(ask({ ...VISIT, ...change })).toEqual({ chance, bet }),
);

test('at a table that favours the house, no betting beats the share of the goal that is held', () => {
  for (const [bankroll, goal] of [
    [100, 101],
    [100, 200],
    [7.5, 1000],
    [5e8, 9e8],
  ]) {
    const { chance } = ask({ bankroll, goal, rounds: 30 });
    expect(chance).toSatisfy((value) => value <= bankroll / goal && value > (0.9 * bankroll) / goal - 0.004);
  }
});

test('more money, more rounds and a nearer goal each help', () => {
  const { chance } = ask(VISIT);
  for (const change of [{ bankroll: 110 }, { rounds: 25 }, { goal: 130 }, { most: 40 }])
    expect(ask({ ...VISIT, ...change }).chance).toBeGreaterThan(chance);
  expect(ask({ ...VISIT, atEnd: true }).chance).toBeLessThan(chance);
});

test.each([
  [{ ask: 'gaol' }, 'ask must be "goal"'],
  [{ goal: undefined }, 'goal is missing'],
  [{ rounds: 201 }, 'rounds must be a whole number from 0 to 200'],
  [{ bankroll: '100' }, 'bankroll must be an amount from 0 to 999999999'],
  [{ least: 30 }, 'least is more than most'],
  [{ cards: [] }, 'unknown field "cards"'],
])('refuses %j', (change, error) => expect(ask({ ...VISIT, ...change })).toEqual({ error }));

test.each(CASINOS)("for money, the model's plays at $name are worth what the analyser's are", ({ rules }) => {
  for (const [cards, up] of [
    [[10, 6], 10],
    [[5, 6], 6],
    [[1, 7], 9],
    [[9, 9], 5],
    [[2, 3, 4, 5], 1],
  ]) {
    const unseen = minus(without(fullShoe(rules), up), handOf(cards).counts);
    const solver = new AimSolver(prospectOf(rules, up, unseen), (net) => net / TENTHS);
    const exact = analyseHand({ rules: { ...rules, maxSplitHands: 2 }, cards, up });
    for (const play of PLAYS.filter((each) => exact[each] !== null))
      expect(Math.abs(solver.value(newSeat(cards, 3), play) - exact[play])).toBeLessThan(0.035 / rules.decks);
  }
});

test.each([
  ...CASINOS,
  { ...CASINOS[0], name: 'a goal to reach', terms: { ...CASINOS[0].terms, atEnd: false } },
])('the chance stated for $name is that of visits through the engine', { tags: 'release' }, (casino) => {
  const { rules, terms } = casino;
  const stated = new GoalChances(rules, terms).best(terms.start, terms.rounds).chance;
  // Three standard errors.
  expect(Math.abs(load('players').passRate(casino, 'coach', 900) - stated)).toBeLessThan(0.05);
});
