import { prose, type Topic } from '../session/topic';

export const SPEECH: Topic = {
  title: 'page-speech',
  blocks: () => [...prose('page-speech'), { button: 'learnSounds' }, { button: 'settings' }],
};
