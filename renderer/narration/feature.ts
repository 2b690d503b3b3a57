import type { Speech } from '../session/devices';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { narrate } from './narration';
import { bankrollReport, tableReport, whatNow } from './reports';
import { SPEECH } from './topics';

const WELCOME =
  "Welcome to Vegas Blackjack. Press V for the game's own voice, question mark (?) to learn what you can do, or W for a guided hand.";

/** The first launch cannot know whether a screen reader is running, so it uses the own voice. */
export const welcome = (speech: Speech): void => speech.say(WELCOME, { ownVoice: true });

async function toggleVoice(session: Session): Promise<void> {
  const ownVoice = !session.settings.ownVoice;
  await session.changeSettings({ ownVoice });
  session.speech.say(ownVoice ? 'Voice on.' : 'Voice off. Press V to bring it back.', { ownVoice: true });
}

export function narrationFeature(session: Session): Feature<'narration'> {
  const { speech, store } = session;
  return {
    topics: [SPEECH],
    commands: {
      status: () => speech.say(tableReport(store.game)),
      bankroll: () => speech.say(bankrollReport(store.game)),
      whatNow: () => speech.say(whatNow(store.game, store.lastInput.value)),
      lastMessage: () => speech.reread('last'),
      olderMessage: () => speech.reread('older'),
      newerMessage: () => speech.reread('newer'),
      stopSpeaking: () => speech.hush(),
      ownVoice: () => toggleVoice(session),
    },
    start: () =>
      session.watchUpdates((update) => {
        const text = narrate(update, store.lastInput.value);
        if (update.refusal) session.refuse(text);
        else if (text) speech.say(text);
      }),
  };
}
