import { wordsIn } from '../../shared/catalogue/segments';
import { spoken } from '../../shared/catalogue/words';
import type { Delivery } from '../session/devices';

/** A usual voice says this many words a minute at a rate of 100%. A screen reader's own rate is not known. */
const WORDS_A_MINUTE = 175;
const BRISK_READER = 170;

/** Judges how much of a message was said before it was cut off. It goes by the clock, since few speakers tell. */
export class Listening {
  private readonly waiting: { at: number; heard: () => void }[];

  /** `rate` is the own voice's, or null for a screen reader. */
  constructor(text = '', rate: number | null = null, parts: Delivery['vital'] = []) {
    const msAWord = 60_000 / ((WORDS_A_MINUTE * (rate ?? BRISK_READER)) / 100);
    this.waiting = parts.flatMap(({ words, heard }) => {
      const start = text.lastIndexOf(spoken(words));
      const upTo = wordsIn(text.slice(0, start + spoken(words).length)).length;
      return start < 0 ? [] : { at: performance.now() + msAWord * upTo, heard };
    });
  }

  /** The message has been cut off or, if it is `whole`, has come to its end. */
  end(whole = false): void {
    for (const { at, heard } of this.waiting.splice(0)) if (whole || at <= performance.now()) heard();
  }
}
