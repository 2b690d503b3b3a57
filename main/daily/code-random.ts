import { hash } from 'node:crypto';
import { seededRandom } from '../engine/seeded';
import type { Random } from '../engine/state';

/** The same for everyone who has these words. */
export const randomOf = (...words: (string | number)[]): Random =>
  seededRandom(hash('sha256', words.join(' '), 'buffer').readInt32BE());
