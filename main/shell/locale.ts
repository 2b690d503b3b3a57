import { app } from 'electron';

/** Linux can give "en-US@posix" or "und", which say nothing of the player's habits. */
const PLAIN_TAG = /^(?!und)[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/;

/** The locale in which the player types numbers: the system's regional format, or else its language. */
export function typingLocale(): string {
  const regional = app.getSystemLocale();
  return PLAIN_TAG.test(regional) && !app.commandLine.hasSwitch('lang') ? regional : app.getLocale();
}
