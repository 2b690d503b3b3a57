import { signal } from '@lit-labs/preact-signals';
import { settings } from '../app/state';
import { loggedMessages, logMessage } from './message-log';
import { tellScreenReader } from './screen-reader';
import { hush, NO_VOICE, speak } from './voice';

const WELCOME =
  "Welcome to Vegas Blackjack. Press V for the game's own voice, or question mark (?) to learn what you can do.";

export const statusLine = signal('');

/** How far back from the newest message the player has stepped. */
let stepsBack = 0;
let toldOfNoVoice = false;

function record(text: string, follows: boolean): void {
  logMessage(text);
  statusLine.value = follows ? `${statusLine.value} ${text}` : text;
  stepsBack = 0;
}

/** If the voice fails, the screen reader gets the words, so a wrong setting never means silence. */
function voice(text: string): void {
  speak(text, () => {
    tellScreenReader(text, false);
    if (toldOfNoVoice) return;
    toldOfNoVoice = true;
    record(NO_VOICE, true);
    tellScreenReader(NO_VOICE, false);
  });
}

/** Speech alone, through exactly one speaker, for words that are already on screen. */
export function sayAloud(text: string, { follows = false } = {}): void {
  if (!follows) hush();
  if (settings().ownVoice) voice(text);
  else tellScreenReader(text, !follows);
}

/** To the status line, the log and the speaker. It cuts off the last message, unless it `follows` it. */
export function say(text: string, { follows = false } = {}): void {
  record(text, follows);
  sayAloud(text, { follows });
}

/** The own voice's last words. The player will be told again if it proves to be missing next time. */
export function sayGoodbye(text: string): void {
  record(text, false);
  speak(text, () => tellScreenReader(text, true));
  toldOfNoVoice = false;
}

/** The first launch cannot know whether a screen reader is running, so it uses the own voice. */
export function welcome(): void {
  record(WELCOME, false);
  speak(WELCOME, () => {
    record(NO_VOICE, true);
    tellScreenReader(statusLine.value, false);
  });
}

export function rereadMessage(which: 'last' | 'older' | 'newer'): void {
  const messages = loggedMessages();
  const wanted = { last: 0, older: stepsBack + 1, newer: stepsBack - 1 }[which];
  stepsBack = Math.max(0, Math.min(wanted, messages.length - 1));
  const edge = wanted === stepsBack ? '' : `No ${which} message. `;
  statusLine.value = edge + (messages.at(-1 - stepsBack) ?? '');
  sayAloud(statusLine.value);
}

/** The own voice cannot read the system's windows, so it says that one is coming. */
export function warnOfSaveDialog(): void {
  if (settings().ownVoice)
    speak("The system's Save window is opening, which this voice cannot read. Esc cancels it.");
}
