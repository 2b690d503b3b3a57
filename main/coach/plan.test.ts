import { expect, test } from 'vitest';
import { countValues } from '../../shared/game/cards';
import { PLAYS } from '../../shared/game/play';
import { DEFAULT_SETTINGS, planOf } from '../../shared/game/settings';
import { USUAL_RULES } from '../../shared/game/tables';
import { countFrom, fairCounts, ROUNDINGS, startingCount, SYSTEMS } from '../../shared/maths/counting';
import { indicesAt, knownPlay } from '../../shared/maths/indices';
import { rowKey } from '../../shared/maths/odds';
import { NO_DETAILS } from '../../shared/maths/plan';
import { bestPlay } from '../odds/best-play';
import { strategyChart } from '../odds/chart';
import { countTable, indexPlay } from '../odds/count-table';
import { fullShoe, minus } from '../odds/counts';
import { indicesOf } from '../odds/indices';
import { judge } from './judge';

const RULES = { ...USUAL_RULES, dealerHitsSoft17: true, maxSplitHands: 2, lateSurrender: true };
const HI_LO = SYSTEMS['hi-lo'];
const cardsOf = (text) => [...text].map((rank) => `${rank}s`);

function standardOf(counter, hand, up, gone = '', rules = RULES, allowed = ['hit', 'stand', 'double']) {
  const unseen = minus(fullShoe(rules), countValues(cardsOf(hand + up + gone)));
  return judge({ name: 'count', ...counter }, rules, `${up}s`, {
    cards: cardsOf(hand),
    allowed,
    handCount: 1,
    unseen,
  }).standard;
}

test('with KO at the top of the shoe, standing on 12 against a 4 is right', () => {
  expect(standardOf({ tags: SYSTEMS.ko }, 'T2', '4').best).toBe('stand');
});

test.each([
  [6, SYSTEMS.ko],
  [1, SYSTEMS.ko],
  [2, [-1, 0, 1, 1, 1, 1, 0, 0, 0, -1]],
])(
  'with %i decks and %j, every hand is played by the chart at the count where a shoe starts',
  (decks, tags) => {
    const rules = { ...RULES, decks };
    const table = countTable(rules, tags);
    for (const { cells, ...row } of strategyChart(rules))
      for (const { up, best } of cells)
        expect(indexPlay(table, row, up, startingCount(tags, decks), PLAYS), `${rowKey(row)} ${up}`).toBe(
          best,
        );
  },
);

test('knowing every index plays as the table of values does', () => {
  const table = countTable(RULES, HI_LO);
  const all = indicesOf(table, RULES, HI_LO);
  for (const { row, up, fresh } of Object.values(table.cells))
    for (const allowed of [PLAYS, row.kind === 'pair' ? PLAYS : ['hit', 'stand']])
      for (const { count } of table.steps)
        expect(
          knownPlay(indicesAt(all, row, up), bestPlay(fresh.values, allowed), allowed, count),
          `${rowKey(row)} ${up} ${count}`,
        ).toBe(indexPlay(table, row, up, count, allowed));
});

test('a plan is judged by its own indices, and nobody is marked down for knowing more', () => {
  const rich = '2345623456'.repeat(3);
  const twelve = (at) => ({
    tags: HI_LO,
    known: {
      insurance: null,
      indices:
        at === null ? [] : [{ row: { kind: 'hard', value: 12 }, up: 2, below: 'hit', at, above: 'stand' }],
    },
  });
  expect(standardOf(twelve(3), 'T2', '2', rich)).toMatchObject({
    best: 'stand',
    right: ['stand'],
    ruling: { at: 3, count: 5 },
  });
  for (const at of [9, null]) {
    const { best, right } = standardOf(twelve(at), 'T2', '2', rich);
    expect([best, right.toSorted()]).toEqual(['hit', ['hit', 'stand']]);
  }
});

test('a true count goes by the plan, and either side of a close call is fair', () => {
  expect(fairCounts(HI_LO, 5, 261)).toEqual([0, 1]);
  expect(fairCounts(HI_LO, 5, 261, { deckStep: 0.5, rounding: 'down' })).toEqual([1]);
  expect(fairCounts(HI_LO, 5, 274, { deckStep: 0.5, rounding: 'down' })).toEqual([0, 1]);
  expect(fairCounts(HI_LO, 8, 261)).toEqual([1]);
  expect(ROUNDINGS.map((rounding) => countFrom(HI_LO, -7, 110, { deckStep: 1, rounding }))).toEqual([
    -4, -3, -3,
  ]);
});

test('a plan for other tags, or a running count for other decks, is set aside', () => {
  const made = (system, tags) => ({
    ...DEFAULT_SETTINGS,
    system,
    ramps: {
      [system]: [
        [0, 10],
        [2, 50],
      ],
    },
    plans: {
      [system]: {
        ...NO_DETAILS,
        sitOutBelow: 0,
        moreHands: { from: 3, hands: 2 },
        madeFor: { tags, rules: RULES },
      },
    },
  });
  expect(planOf(made('own', HI_LO), RULES)).toMatchObject({
    misfit: null,
    betting: [
      [-1, 0],
      [0, 10],
      [2, 50],
      [3, 50, 2],
    ],
  });
  expect(planOf(made('own', SYSTEMS.zen), RULES)).toMatchObject({ misfit: 'tags', betting: null });
  expect(planOf(made('ko', SYSTEMS.ko), { ...RULES, decks: 2 })).toMatchObject({
    misfit: 'decks',
    betting: null,
  });
  expect(planOf(made('hi-lo', HI_LO), { ...RULES, decks: 2 })).toMatchObject({
    misfit: 'rules',
    betting: expect.any(Array),
  });
});
