import type { Progress } from '../../shared/career/progress';
import type { TableState } from '../engine/state';
import type { SavedGame } from '../storage/format';

/** A challenge that is about to be opened. It has a `state` unless its table is to go on as it stands. */
export interface Sitting {
  table: string;
  progress: Progress;
  state?: TableState;
  /** All the saved tables, if others have changed too. */
  tables?: SavedGame['tables'];
}
