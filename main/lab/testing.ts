import { VEGAS } from '../../shared/game/tables';
import { SYSTEMS } from '../../shared/maths/counting';
import type { LabSetUp } from '../../shared/maths/lab';
import { bundle } from '../threads/testing';

/** The usual game of published figures, cut at 75%, with a flat bet. */
export const USUAL: LabSetUp = {
  rules: {
    ...VEGAS.rules,
    reshuffleAt: 0.75,
    dealerHitsSoft17: true,
    doubleAfterSplit: true,
    maxSplitHands: 4,
    splitUnlikeTens: true,
    dealerPlaysAfterBust: false,
  },
  tags: SYSTEMS['hi-lo'],
  play: 'chart',
  bets: [[0, 1]],
  others: 0,
  rounds: 1e6,
  seed: 1,
  bankroll: null,
};

/** Builds the command, its worker and the simulator for a file of tests. */
export function builtLab(): {
  command: string;
  workerFile: string;
  loadSimulator: () => unknown;
  loadTrips: () => unknown;
} {
  const { pathOf, load } = bundle({
    lab: 'main/lab/cli.ts',
    'lab-worker': 'main/lab/worker.ts',
    simulator: 'main/lab/simulator.ts',
    trips: 'main/lab/trips.ts',
  });
  return {
    command: pathOf('lab'),
    workerFile: pathOf('lab-worker'),
    loadSimulator: () => load('simulator'),
    loadTrips: () => load('trips'),
  };
}
