import type { IndicesWanted } from '../../shared/ipc/coach';
import type { TripsWanted } from '../../shared/ipc/lab';
import type { PlanAtTable } from '../../shared/ipc/record';
import type { PlannedRound } from '../../shared/maths/habits';
import type { Indices } from '../../shared/maths/indices';
import type { TripOdds } from '../../shared/maths/lab';
import type { Result } from '../../shared/result';
import { AnswerCache } from '../session/answer-cache';
import type { Session } from '../session/session';
import type { LabForm } from './form';
import type { Runs } from './runs';
import type { FieldFault } from './typed';

/** What the window hands each of its pages. */
export interface PageContext {
  session: Session;
  form: LabForm;
  runs: Runs;
  answers: {
    indices: AnswerCache<IndicesWanted, Indices>;
    trips: AnswerCache<TripsWanted, TripOdds | null>;
    /** With how often the record has changed. */
    record: AnswerCache<[PlanAtTable, number], PlannedRound[]>;
  };
  /** Gives the value, or else says what is wrong and goes to the field. */
  accepted: <T>(typed: Result<T, FieldFault>) => T | undefined;
  /** Starts a run, and turns to its results. */
  run: () => void;
}
