import { describe, expect, test } from 'vitest';
import { BLINDFOLD } from '../../shared/game/tables';
import { analyseRound } from '../odds/analyser';
import { runLab } from './laboratory';
import { reportOf } from './report';
import { strategyOf } from './strategy';
import { addTally } from './tally';
import { builtLab, USUAL } from './testing';

const { workerFile, loadSimulator } = builtLab();

const run = (rules, setUp) =>
  runLab({ ...USUAL, ...setUp, rules: { ...USUAL.rules, ...rules } }, { workerFile });

const expectWithin = (value, published, allowed) => expect(Math.abs(value - published)).toBeLessThan(allowed);

test("a short run comes near one of the Wizard of Odds' tables", async () => {
  const { win, sd, error } = await run({}, { rounds: 2e6 });
  expectWithin(win, -0.00628, 3 * error + 0.0001);
  expectWithin(sd ** 2, 1.346, 0.01);
});

describe("with a shuffle before each round, Blindfold's chart wins nearly what the analyser's perfect play does", () => {
  async function shortfallOver(rounds) {
    const { win } = await run({ ...BLINDFOLD.rules, reshuffleAt: 0.01 }, { rounds });
    return Math.abs(analyseRound(BLINDFOLD.rules) - win);
  }

  // A chart of totals alone falls 0.004 short.
  test('in a short run', async () => expect(await shortfallOver(1e6)).toBeLessThan(0.002));

  test('in a long one', { tags: 'release' }, async () =>
    expect(await shortfallOver(1e7)).toBeLessThan(0.0007),
  );
});

describe("the Wizard of Odds' six-deck tables, played by the chart", { tags: 'release' }, () => {
  test.each([
    // Hits soft 17, surrender and resplit aces, edge, variance.
    [false, true, -0.00281, 1.303],
    [true, true, -0.00473, 1.312],
    [true, false, -0.00628, 1.346],
  ])('with double after split: %s, %s', async (dealerHitsSoft17, liberal, edge, variance) => {
    const rules = { dealerHitsSoft17, lateSurrender: liberal, resplitAces: liberal };
    const { win, sd } = await run(rules, { rounds: 1e7 });
    expectWithin(win, edge, 0.0003);
    expectWithin(sd ** 2, variance, 0.005);
  });

  test.each([
    [false, -0.00573, 1.295],
    [true, -0.00787, 1.308],
  ])('without it: %s', async (dealerHitsSoft17, edge, variance) => {
    const rules = { ...USUAL.rules, dealerHitsSoft17, doubleAfterSplit: false };
    expectWithin((await run(rules, { rounds: 1e7 })).win, edge, 0.0003);
    // These variances fit a player who still splits as if doubling were allowed. The right chart gives 0.008 less.
    const setUp = { ...USUAL, rules, rounds: Infinity };
    const strategy = strategyOf(setUp, undefined, { ...rules, doubleAfterSplit: true });
    const simulator = loadSimulator().newSimulator(setUp, strategy, true);
    const tally = simulator(0);
    for (let block = 1; block < 40; block++) addTally(tally, simulator(block));
    expectWithin(reportOf(tally, { bets: [[0, 1]], bankroll: null }).sd ** 2, variance, 0.005);
  });
});

describe('two hands have the covariance that the Wizard of Odds gives', { tags: 'release' }, () => {
  test.each([
    // Hits soft 17, surrender and resplit aces, covariance.
    [false, true, 0.479],
    [true, true, 0.487],
    [true, false, 0.499],
  ])('%s, %s', async (dealerHitsSoft17, liberal, covariance) => {
    const rules = { dealerHitsSoft17, lateSurrender: liberal, resplitAces: liberal };
    const [one, two] = [
      await run(rules, { rounds: 4e6 }),
      await run(rules, { rounds: 4e6, bets: [[0, 1, 2]] }),
    ];
    expectWithin(two.sd ** 2 / 2 - one.sd ** 2, covariance, 0.005);
  });
});

test("one deck, half dealt, gives Hoppe's edge", { tags: 'release' }, async () => {
  const { win, error } = await run({ decks: 1, reshuffleAt: 0.5 }, { rounds: 2e7 });
  expectWithin(win, -0.001695, 3 * Math.hypot(error, 0.000012));
});

test(
  "each true count comes as often, and is worth as much, as another simulator's",
  { tags: 'release' },
  async () => {
    const { byCount } = await run({}, { rounds: 2e7 });
    const shares = [12.42, 18.94, 26.6, 11.79, 6.49, 3.67, 2.09];
    const edges = [-1.38, -0.81, -0.37, 0.16, 0.63, 1.18, 1.56];
    for (const [index, share] of shares.entries()) {
      const found = byCount.find(({ count }) => count === index - 2);
      expectWithin(100 * found.share, share, 0.1);
      // That one played a hundred million rounds, with their luck.
      const error = Math.hypot(found.error, Math.sqrt(found.variance / (found.share * 1e8)));
      expectWithin(100 * found.edge, edges[index], 3 * 100 * error);
    }
  },
);

test(
  "a counter with company wins, swings and risks what another simulator's did",
  { tags: 'release' },
  async () => {
    const bets = [15, 50, 90, 130, 180].map((bet, index) => [index + 1, bet]);
    const setUp = { play: 'indices', others: 3, bets, bankroll: 10_000, rounds: 4e6 };
    const { win, error, sd, ruin } = await run({ lateSurrender: true }, setUp);
    // That one knew only 22 indices, so ours may win a little more.
    expect(100 * win).toBeGreaterThan(21.1 - 3 * Math.hypot(0.3, 100 * error));
    expect(100 * win).toBeLessThan(21.1 * 1.15);
    expectWithin(sd, 48.7, 1);
    expectWithin(ruin, 0.17, 0.04);
  },
);
