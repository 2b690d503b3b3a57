import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import type { Topic } from '../session/topic';
import { GESTURES, KEYS } from './controls';
import { Examples } from './examples';
import { GLOSSARY } from './glossary';

/** `allTopics` gives those of every feature, this one's among them. */
export function helpFeature(session: Session, allTopics: () => Topic[]): Feature<'help'> {
  const examples = new Examples(session);
  return {
    guidance: () => examples.shown.value,
    topics: [GLOSSARY, KEYS, GESTURES],
    commands: {
      help: () => session.load(import('./window'), allTopics(), examples),
      learnSounds: () => session.load(import('./sounds-window')),
      inputPractice: () => session.load(import('./input-practice')),
    },
  };
}
