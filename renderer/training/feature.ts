import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { trainAtTheTable } from './at-the-table';
import { weakSpotsCourse } from './courses';
import { TRAINING_TOPICS } from './topics';

export const trainingFeature = (session: Session): Feature<'training'> => ({
  topics: TRAINING_TOPICS,
  commands: {
    drills: () => {
      const habits = session.store.habitsToDrill.splice(0);
      return session.turns.holdKeys(
        habits.length > 0
          ? import('./habit-drills').then(({ drillHabits }) => drillHabits(session, habits))
          : import('./drill-window').then(({ openDrill }) => openDrill(session, weakSpotsCourse(session))),
      );
    },
    countingDrill: () => session.load(import('./counting-window')),
    training: () => session.load(import('./training-window')),
  },
  beforeDeal: trainAtTheTable(session),
});
