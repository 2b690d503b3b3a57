import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Snapshot } from '../../shared/game/snapshot';
import type { Speech } from '../session/devices';
import type { Feature } from '../session/feature';
import { howToWork } from '../session/hints';
import type { Session } from '../session/session';
import { describe } from '../speech/describe';
import { MessageLog } from '../speech/message-log';
import { lettersWide } from '../system7/letters';
import { bankrollAnswer, betAnswer, dealerAnswer, othersAnswer, resultAnswer, totalAnswer } from './answers';
import { CardCursor } from './card-cursor';
import { atAGlance } from './narration';
import { whatNow } from './prompts';
import { tableReport } from './reports';
import { Teller } from './teller';
import { SPEECH } from './topics';
import { Unheard } from './unheard';

const MOST_LARGE_LETTERS = 90;

/** The first launch cannot know whether a screen reader is running, so it uses the own voice. */
export const welcome = (speech: Speech): void =>
  speech.say(t('narration-welcome'), { ownVoice: true, shown: t('narration-welcome.shown') });

function tellWhatNow(session: Session): void {
  const { speech, store, mac } = session;
  const [style, focus] = [store.lastInput.value, document.activeElement];
  if (session.atTable || !focus) return speech.say(whatNow(store.game, style, session.platform));
  const place = mac.menuBar.hasFocus
    ? t('narration-in-menu-bar')
    : t('speech-window', { name: mac.windows.active.value?.heading ?? '' });
  speech.say(paragraph(place, describe(focus, style), howToWork(session, style)));
}

export function narrationFeature(session: Session, log: Pick<MessageLog, 'visit'>): Feature<'narration'> {
  const { speech, store } = session;
  const [teller, unheard, cursor] = [new Teller(session.platform), new Unheard(), new CardCursor()];
  const read = (answer: (game: Snapshot) => Words) => (): void => {
    unheard.forgetHand();
    speech.say(answer(store.game));
  };
  return {
    topics: [SPEECH],
    commands: {
      status: read(tableReport),
      messages: () => log.visit(),
      previousHand: () => speech.say(cursor.stepHand(store.game, -1)),
      nextHand: () => speech.say(cursor.stepHand(store.game, 1)),
      previousCard: () => speech.say(cursor.stepCard(store.game, -1)),
      nextCard: () => speech.say(cursor.stepCard(store.game, 1)),
      bankroll: () => speech.say(bankrollAnswer(store.game)),
      myTotal: read(totalAnswer),
      dealersCard: () => speech.say(dealerAnswer(store.game)),
      myBet: () => speech.say(betAnswer(store.game)),
      othersCards: () => speech.say(othersAnswer(store.game)),
      lastResult: () => speech.say(resultAnswer(store.game, teller.lastRound)),
      whatNow: () => tellWhatNow(session),
      lastMessage: () => speech.reread('last'),
      olderMessage: () => speech.reread('older'),
      newerMessage: () => speech.reread('newer'),
    },
    recap: () => teller.recap,
    // A screen reader's pace is not known, and its user's keys act at once.
    beforePlay: () => {
      const words = unheard.handToName(store.game);
      const isHeld = words !== null && (store.settings().ownVoice || store.lastInput.value === 'gestures');
      if (isHeld) session.warn(words);
      return !isHeld;
    },
    start: () =>
      session.watchUpdates((update) => {
        const { text, vital } = unheard.tell(update, teller.tell(update, store.lastInput.value));
        if (update.events.length > 0 || update.arrived) cursor.reset();

        // In large print the status line is where the cards are easiest to read, as long as they fit at that size.
        const fitsLarge = update.snapshot.settings.largePrint && lettersWide(text) <= MOST_LARGE_LETTERS;
        const delivery = { vital, ...(!fitsLarge && { shown: atAGlance(update) }) };
        if (update.refusal) session.warn(text, delivery);
        else if (text) speech.say(text, delivery);
      }),
  };
}
