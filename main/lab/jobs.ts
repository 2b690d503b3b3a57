import type { LabSetUp } from '../../shared/maths/lab';
import type { Thread } from '../threads/thread';
import { newSimulator, type Simulator } from './simulator';
import { strategyOf, type Strategy } from './strategy';
import { simulateTrips } from './trips';

type LabJobs = {
  strategyOf: typeof strategyOf;
  simulateTrips: typeof simulateTrips;
  begin: (setUp: LabSetUp, strategy: Strategy) => void;
  playBlock: Simulator;
};

export type LabThread = Thread<LabJobs>;

/** What one of the Lab's threads does. */
export function labJobs(): LabJobs {
  let simulator: Simulator | undefined;
  return {
    strategyOf,
    simulateTrips,
    begin(setUp, strategy) {
      simulator = newSimulator(setUp, strategy);
    },
    playBlock(block) {
      if (!simulator) throw new Error('No run has begun.');
      return simulator(block);
    },
  };
}
