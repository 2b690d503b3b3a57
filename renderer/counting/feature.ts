import { Enquiry } from '../session/enquiry';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { MethodWindow, type Removals } from './method-window';
import { TagsDialog } from './tags-dialog';
import { COUNTING_TOPICS } from './topics';

export function countingFeature(session: Session): Feature<'counting'> {
  const { windows } = session.mac;
  const removals: Removals = new Enquiry(session.speech, (rules) => session.ask.effectsOfRemoval(rules));
  return {
    elements: { 'vb-method': MethodWindow, 'vb-tags': TagsDialog },
    topics: COUNTING_TOPICS,
    commands: {
      method: () => void windows.show(windows.find(MethodWindow) ?? new MethodWindow(session, removals)),
    },
  };
}
