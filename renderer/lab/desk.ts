import type { Result } from '../../shared/result';
import type { Session } from '../session/session';
import type { Draft } from './draft';
import type { Runs } from './runs';
import type { Fault } from './typed';

/** What the window hands each of its pages. */
export interface Desk {
  session: Session;
  draft: Draft;
  runs: Runs;
  /** Gives the value, or else says what is wrong and goes to the field. */
  accepted: <T>(typed: Result<T, Fault>) => T | undefined;
  /** Starts a run, and turns to its results. */
  run: () => void;
}
