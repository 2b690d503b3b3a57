import type { Feature } from '../session/feature';
import { Session } from '../session/session';
import { LAB_TOPICS } from './topics';

export const labFeature = (session: Session): Feature<'lab'> => ({
  topics: LAB_TOPICS,
  commands: {
    lab: async () =>
      session.load(
        import('./window'),
        await session.turns.holdKeys(import('./workbench').then(({ workbenchOf }) => workbenchOf(session))),
      ),
  },
});
