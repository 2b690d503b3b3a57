import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import type { Topic } from '../session/topic';
import { GESTURES, KEYS } from './controls';
import { InputPracticeWindow } from './input-practice';
import { HelpWindow } from './window';

/** `allTopics` gives those of every feature, this one's among them. */
export const helpFeature = (session: Session, allTopics: () => Topic[]): Feature<'help'> => ({
  elements: { 'vb-help': HelpWindow, 'vb-input-practice': InputPracticeWindow },
  topics: [KEYS, GESTURES],
  commands: {
    help: () => {
      const { windows } = session.mac;
      windows.show(windows.find(HelpWindow) ?? new HelpWindow(session, allTopics()));
    },
    inputPractice: () => session.open(InputPracticeWindow),
  },
});
