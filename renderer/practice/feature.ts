import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { PracticeDialog } from './dialog';
import { PRACTICE } from './topics';

export const practiceFeature = (session: Session): Feature<'practice'> => ({
  elements: { 'vb-practice': PracticeDialog },
  topics: [PRACTICE],
  commands: {
    practice: () => session.open(PracticeDialog),
    leavePractice: async () => session.show(await session.ask.leavePractice()),
  },
});
