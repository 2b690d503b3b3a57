import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import type { Topic } from '../session/topic';
import { GESTURES, KEYS } from './controls';
import { Examples } from './examples';
import { GLOSSARY } from './glossary';
import { InputPracticeWindow } from './input-practice';
import { HelpWindow } from './window';

/** `allTopics` gives those of every feature, this one's among them. */
export function helpFeature(session: Session, allTopics: () => Topic[]): Feature<'help'> {
  const { windows } = session.mac;
  const examples = new Examples(session);
  return {
    elements: { 'vb-help': HelpWindow, 'vb-input-practice': InputPracticeWindow },
    topics: [GLOSSARY, KEYS, GESTURES],
    commands: {
      help: () => windows.show(windows.find(HelpWindow) ?? new HelpWindow(session, allTopics(), examples)),
      inputPractice: () => session.open(InputPracticeWindow),
    },
  };
}
