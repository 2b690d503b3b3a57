import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { CountingWindow } from './counting-window';
import { DrillWindow, openDrills } from './drill-window';
import { DRILLS } from './topics';

export const trainingFeature = (session: Session): Feature<'training'> => ({
  elements: { 'vb-drills': DrillWindow, 'vb-counting-drill': CountingWindow },
  topics: [DRILLS],
  commands: {
    drills: () => openDrills(session),
    countingDrill: () => session.open(CountingWindow),
  },
});
