import { COMMANDS } from '../../shared/controls/commands';
import { usesOf } from './bindings';

/** The browser starts a new word after a pause this long. */
const PAUSE_MS = 1000;

/** Gives whether a key is spelling one of the choices of the pop-up menu that has the focus. */
export function watchForSpelling(): (event: KeyboardEvent) => boolean {
  let last: KeyboardEvent | undefined;
  return (event) => {
    const { target, key, timeStamp } = event;
    if (!(target instanceof HTMLSelectElement) || key.length !== 1) return false;
    const goesOn = last?.target === target && timeStamp - last.timeStamp < PAUSE_MS;
    // The keys for speech work wherever no word is being typed.
    const isForSpeech = usesOf({ key: key.toUpperCase() }).some(({ id }) => COMMANDS[id].overDialog);
    const begins =
      !isForSpeech &&
      [...target.options].some(({ text }) => text.toLowerCase().startsWith(key.toLowerCase()));
    if (goesOn || begins) last = event;
    return goesOn || begins;
  };
}
