import { expect, test } from 'vitest';
import { BLINDFOLD } from '../../shared/game/tables';
import { gainOf, withTopMarked } from '../../shared/maths/indices';
import { errorWith } from '../../shared/maths/lab';
import { stakeAt } from '../../shared/maths/ramp';
import { sum } from '../../shared/maths/sum';
import { countTable } from '../odds/count-table';
import { indicesOf } from '../odds/indices';
import { manyCases } from '../odds/testing';
import { reportOf } from './report';
import { strategyOf } from './strategy';
import { builtLab, USUAL } from './testing';

const { loadSimulator } = builtLab();

const RAMP = [
  [0, 10],
  [2, 40],
  [4, 80],
];
const CASES = {
  'splits, a peek and indices': {
    rules: { decks: 2, lateSurrender: true, resplitAces: true },
    play: 'indices',
    bets: RAMP,
  },
  'a Charlie and no peek': { rules: BLINDFOLD.rules, bets: RAMP },
  'several hands, sitting out and leaving': {
    rules: { decks: 2 },
    others: 1,
    leaveAt: -3,
    bets: [
      [-1, 0],
      [0, 10],
      [2, 40, 2],
      [4, 80, 3],
    ],
  },
  'a shoe that runs dry, and only the opening bet lost': {
    rules: { decks: 1, reshuffleAt: 0.9, dealerPeeks: false, originalBetOnly: true, earlySurrender: 'any' },
    bets: [[0, 10, 2]],
  },
};

/** Short runs of one set-up, each on shoes of its own. */
function runsOf(change, rounds) {
  const setUp = { ...USUAL, ...change, rules: { ...USUAL.rules, ...change.rules }, rounds };
  const strategy = strategyOf(setUp);
  return (many, withLuck) => {
    // A run has one block, and the seed is read when that is played.
    const seeded = { ...setUp };
    const simulator = loadSimulator().newSimulator(seeded, strategy, withLuck);
    return Array.from({ length: many }, (_, seed) =>
      reportOf(simulator((Object.assign(seeded, { seed }), 0)), setUp),
    );
  };
}

const meanOf = (values) => sum(values) / values.length;
const scatterOf = (values) => Math.sqrt(meanOf(values.map((value) => (value - meanOf(values)) ** 2)));

for (const [name, change] of Object.entries(CASES))
  manyCases(`with ${name}, luck averages nothing and every stated error is true`, (some) => {
    const [runs, many] = [runsOf(change, 100_000), some(64)];
    const [plain, steady] = [runs(many, true), runs(many, false)];
    const luck = plain.map(({ win }, run) => win - steady[run].win);
    expect(Math.abs(meanOf(luck))).toBeLessThan((3 * scatterOf(luck)) / Math.sqrt(many));

    const at = ({ byCount }, wanted) => byCount.find(({ count }) => count === wanted);
    const flat = ({ byCount, strays }) => [
      sum(byCount.map((each) => each.share * each.hands * each.edge)),
      errorWith(
        strays,
        byCount.map(() => 1),
      ),
    ];
    const figures = {
      win: (report) => [report.win, report.error],
      sd: (report) => [report.sd, report.errors.sd],
      ...(change.bets.length > 1 && {
        averageBet: (report) => [report.averageBet, report.errors.averageBet],
      }),
      edge: (report) => [at(report, 1).edge, at(report, 1).error],
      flat,
    };
    for (const [figure, read] of Object.entries(figures)) {
      const stated = Math.sqrt(meanOf(steady.map((report) => read(report)[1] ** 2)));
      // Three errors of the scatter itself.
      expect(Math.abs(scatterOf(steady.map((report) => read(report)[0])) / stated - 1), figure).toBeLessThan(
        2.2 / Math.sqrt(many),
      );
    }
  });

test('at six decks with a ramp of 1 to 8, the error squared falls more than a hundred times', () => {
  const [{ error, sd, rounds }] = runsOf(
    { bets: Array.from({ length: 8 }, (_, count) => [count, 1 + count]) },
    500_000,
  )(1, false);
  expect(sd ** 2 / rounds / error ** 2).toBeGreaterThan(100);
});

test('what the indices are said to win is what a run finds', { tags: 'release' }, () => {
  const rules = { ...USUAL.rules, lateSurrender: true };
  const bets = [
    [0, 25],
    [1, 50],
    [2, 100],
    [3, 200],
    [4, 300],
  ];
  const all = indicesOf(countTable(rules, USUAL.tags), rules, USUAL.tags);
  const stake = (count) => stakeAt(bets, count);
  const best = withTopMarked(all, stake).indices.filter(({ top }) => top);
  const winBy = (play, known) =>
    meanOf(runsOf({ rules, bets, play, known }, 500_000)(10, false).map(({ win }) => win));
  const said = sum(
    [all.insuranceGains, ...best.map(({ gains }) => gains)].map((gains) => gainOf(all, gains, stake)),
  );
  const found = winBy('indices', { insurance: all.insurance, indices: best }) - winBy('chart');

  expect(Math.abs(said / found - 1)).toBeLessThan(0.2);
});
