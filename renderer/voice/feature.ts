import type { Settings } from '../../shared/settings';
import { stepAlong } from '../parts/steps';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { sentences } from '../words/sentences';
import { BY_EAR } from './topics';

const SCALES = {
  speechRate: {
    name: 'Rate',
    steps: [50, 60, 70, 80, 90, 100, 120, 140, 160, 180, 200, 230, 260, 300, 350, 400],
  },
  speechVolume: { name: 'Volume', steps: [10, 20, 30, 40, 50, 60, 70, 80, 90, 100] },
};
const NEXT_LENGTH: Record<Settings['verbosity'], Settings['verbosity']> = {
  brief: 'normal',
  normal: 'full',
  full: 'brief',
};

async function adjust(session: Session, setting: keyof typeof SCALES, way: 1 | -1): Promise<void> {
  const { name, steps } = SCALES[setting];
  const { [setting]: from, ownVoice } = session.settings;
  const to = stepAlong(steps, from, way);
  await session.changeSettings({ [setting]: to });
  const end = to === from ? `, the ${way > 0 ? 'most' : 'least'}` : '';
  session.speech.say(sentences(`${name} ${to}%${end}`, !ownVoice && "This is for the game's own voice"));
}

async function nextLength(session: Session): Promise<void> {
  const verbosity = NEXT_LENGTH[session.settings.verbosity];
  await session.changeSettings({ verbosity });
  session.speech.say(sentences(`${verbosity} messages`));
}

/** Gestures without a voice would leave a listener stranded, so Play by Ear ends with it. */
async function turnVoice(session: Session, ownVoice: boolean, playByEar: boolean): Promise<void> {
  const was = session.settings;
  const changesMode = playByEar !== was.playByEar;
  // With gestures off, a player who has only touch could not lift the curtain.
  await session.changeSettings({ ownVoice, playByEar, curtain: was.curtain && (playByEar || !changesMode) });
  const byTouch = session.store.lastInput.value === 'gestures';
  const words = sentences(
    `${changesMode ? 'Play by Ear' : 'Voice'} ${ownVoice ? 'on' : 'off'}`,
    !ownVoice &&
      `${byTouch ? 'Hold two fingers' : 'Press V'} to bring ${changesMode && !byTouch ? 'the voice' : 'it'} back`,
  );
  session.speech.say(words, { ownVoice: true });
}

export const voiceFeature = (session: Session): Feature<'voice'> => ({
  topics: [BY_EAR],
  commands: {
    ownVoice: () => turnVoice(session, !session.settings.ownVoice, false),
    playByEar: () => turnVoice(session, !session.settings.playByEar, !session.settings.playByEar),
    stopSpeaking: () => session.speech.hush(),
    faster: () => adjust(session, 'speechRate', 1),
    slower: () => adjust(session, 'speechRate', -1),
    louder: () => adjust(session, 'speechVolume', 1),
    softer: () => adjust(session, 'speechVolume', -1),
    nextLength: () => nextLength(session),
  },
});
