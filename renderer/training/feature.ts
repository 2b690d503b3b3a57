import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { trainAtTheTable } from './at-the-table';
import { CountCheckDialog } from './count-check';
import { CountingWindow } from './counting-window';
import { weakSpotsCourse } from './courses';
import { DrillWindow, openDrill } from './drill-window';
import { QuizWindow } from './quiz-window';
import { TRAINING_TOPICS } from './topics';
import { TrainingWindow } from './training-window';

export const trainingFeature = (session: Session): Feature<'training'> => ({
  elements: {
    'vb-drills': DrillWindow,
    'vb-counting-drill': CountingWindow,
    'vb-training': TrainingWindow,
    'vb-quiz': QuizWindow,
    'vb-count-check': CountCheckDialog,
  },
  topics: TRAINING_TOPICS,
  commands: {
    drills: () => openDrill(session, weakSpotsCourse(session)),
    countingDrill: () => session.open(CountingWindow),
    training: () => session.open(TrainingWindow),
  },
  beforeDeal: trainAtTheTable(session),
});
