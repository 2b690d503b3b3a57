import { expect, test } from 'vitest';
import { SYSTEMS } from '../../shared/maths/counting';
import { runLab } from './laboratory';
import { reportOf } from './report';
import { BLOCK } from './simulator';
import { strategyOf } from './strategy';
import { builtLab, USUAL } from './testing';

const { workerFile, loadSimulator } = builtLab();

const COUNTER = {
  ...USUAL,
  rules: { ...USUAL.rules, decks: 2, maxSplitHands: 2 },
  bets: [
    [1, 10],
    [2, 40],
    [4, 80],
  ],
  bankroll: 10_000,
  rounds: 3.5 * BLOCK,
};

for (const [play, tags] of [
  ['chart', []],
  ['indices', ['release']],
])
  test(`by the ${play}, a seed gives one answer on any number of threads`, { tags }, async () => {
    const reports = [];
    for (const threads of [3, 1, 2])
      reports.push(await runLab({ ...COUNTER, play }, { workerFile, threads }));
    expect(reports[0].rounds).toBe(COUNTER.rounds);
    expect(reports.slice(1)).toEqual([reports[0], reports[0]]);
    expect((await runLab({ ...COUNTER, play, seed: 2 }, { workerFile })).win).not.toBe(reports[0].win);
  });

test('a strategy that threads worked out in parts is the one that a single thread finds', async () => {
  const setUp = { ...COUNTER, play: 'indices', tags: SYSTEMS.ko, others: 1, rounds: 2 * BLOCK };
  const simulator = loadSimulator().newSimulator(setUp, strategyOf(setUp));
  const [first, second] = [0, 1].map((block) => reportOf(simulator(block), setUp).win);
  expect((await runLab(setUp, { workerFile, threads: 2 })).win).toBeCloseTo((first + second) / 2, 10);
});

test('the figures agree with each other', async () => {
  const { win, sd, averageBet, score, n0, ruin, byCount } = await runLab(COUNTER, { workerFile });
  const total = (value) =>
    byCount.reduce(
      (sum, each) => sum + each.share * value(each, each.count >= 4 ? 80 : each.count >= 2 ? 40 : 10),
      0,
    );
  expect(total(() => 1)).toBeCloseTo(1, 10);
  expect(total((_, bet) => bet)).toBeCloseTo(averageBet, 8);
  expect(total(({ edge }, bet) => edge * bet)).toBeCloseTo(win, 8);
  expect(total(({ edge, variance }, bet) => (variance + edge ** 2) * bet ** 2)).toBeCloseTo(
    sd ** 2 + win ** 2,
    2,
  );
  expect(score * n0).toBeCloseTo(1e6, 3);
  expect(ruin).toBeCloseTo(Math.exp((-2 * win * 10_000) / sd ** 2), 10);
});

test('a run with no length stops once its error is small enough, at the same round on any number of threads', async () => {
  const setUp = {
    ...COUNTER,
    bets: [
      [1, 0],
      [2, 50],
    ],
    rounds: 1e9,
    untilSure: true,
  };
  const [one, two] = [
    await runLab(setUp, { workerFile, threads: 1 }),
    await runLab(setUp, { workerFile, threads: 2 }),
  ];
  expect(one).toEqual(two);
  expect(one.error / one.win).toBeLessThanOrEqual(0.005);
  expect(one.error / one.win).toBeGreaterThan(0.004);
});

test('a run that is stopped gives the figures so far', async () => {
  const stop = new AbortController();
  const told = [];
  const onProgress = (report) => told.push(report.rounds) === 2 && stop.abort();
  const { rounds } = await runLab(
    { ...COUNTER, rounds: 1e10 },
    { workerFile, signal: stop.signal, onProgress },
  );
  expect(told).toHaveLength(2);
  expect(told[1]).toBeGreaterThan(told[0]);
  expect(rounds).toBe(told[1]);
});

test('a run that is stopped before any figures has none', async () => {
  const stop = new AbortController();
  const run = runLab(COUNTER, { workerFile, signal: stop.signal });
  stop.abort();
  expect(await run).toBeNull();
});
