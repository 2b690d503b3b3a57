import { expect, test } from 'vitest';
import { NO_DETAILS } from '../../shared/maths/plan';
import { reweigh } from '../../shared/maths/reweigh';
import { ownRateOf } from './own-rate';

const COUNTS = [
  [-1, 0.4, -0.01],
  [0, 0.4, -0.005],
  [1, 0.1, 0.005],
  [2, 0.1, 0.02],
];
const BETS = [
  [1, 10],
  [2, 100],
];
const byCount = COUNTS.map(([count, share, edge]) => ({
  count,
  share,
  edge,
  error: 0,
  variance: 1.3,
  hands: 1,
}));
const report = reweigh({ byCount, strays: byCount.map(() => [1e-9]), rounds: 1e9 }, BETS, 10_000);
const RUN = { report, bets: BETS, game: NO_DETAILS, table: { purse: { least: 1_00 } } };

const rounds = (many, count, stake, slips = []) =>
  Array.from({ length: many }, () => ({ counts: [count], stake, hands: 1, slips }));
const slip = { topic: 'hard 16 v 10', cost: 0.5 };

test('other bets are weighed from the figures by count', () => {
  expect([report.win, report.averageBet]).toEqual([expect.closeTo(0.145), expect.closeTo(19)]);
  const doubled = reweigh(
    report,
    [
      [1, 20],
      [2, 200],
    ],
    20_000,
  );
  expect([doubled.win / report.win, doubled.sd / report.sd, doubled.ruin / report.ruin]).toEqual(
    [2, 2, 1].map((ratio) => expect.closeTo(ratio)),
  );
});

test('a faultless record wins what the plan does, however good its shoes were', () => {
  const { win, error, habits } = ownRateOf(RUN, [...rounds(20, 0, 10), ...rounds(100, 2, 100)], false).value;
  expect([win, habits]).toEqual([report.win, []]);
  expect(error).toBeGreaterThan(0);
});

test('each habit is weighed by how often its count really comes, and the dearest is first', () => {
  const record = [
    ...rounds(90, 0, 10),
    ...rounds(10, 0, 10, [slip]),
    ...rounds(50, 2, 100),
    ...rounds(50, 2, 20),
  ];
  const { win, habits } = ownRateOf(RUN, record, false).value;
  // Half of a tenth of rounds bet 80 too little at 2%; a tenth of the other nine tenths lose 0.5.
  expect(habits).toMatchObject([
    { kind: 'tooLittle', times: 50, cost: expect.closeTo(0.08, 3) },
    { kind: 'play', times: 10, cost: expect.closeTo(0.045, 3) },
  ]);
  expect(win).toBeCloseTo(0.145 - 0.125, 3);
  expect(habits[0].error).toBeCloseTo((0.1 * 0.8) / Math.sqrt(99), 4);
});

test('the right bet on too few hands is a habit of its own', () => {
  const run = { ...RUN, game: { ...NO_DETAILS, moreHands: { from: 2, hands: 2 } } };
  expect(ownRateOf(run, [...rounds(90, 0, 10), ...rounds(10, 2, 100)], false).value.habits).toMatchObject([
    { kind: 'hands', times: 10 },
  ]);
});

test('a record with few rounds, or few at a raised bet, is too short', () => {
  expect(ownRateOf(RUN, rounds(99, 2, 100), false).problem).toEqual({ rounds: 99, raised: 99 });
  expect(ownRateOf(RUN, [...rounds(500, 0, 10), ...rounds(9, 2, 100)], false).problem).toEqual({
    rounds: 509,
    raised: 9,
  });
});

test('staying in a poor shoe is a habit only where the table lets one leave', () => {
  const run = { ...RUN, game: { ...NO_DETAILS, leaveAt: -2 } };
  const record = [...rounds(100, 0, 10), ...rounds(20, 2, 100), ...rounds(30, -3, 10)];
  expect(
    [true, false].map((mayLeave) => ownRateOf(run, record, mayLeave).value.habits.map(({ kind }) => kind)),
  ).toEqual([['staying'], []]);
});
