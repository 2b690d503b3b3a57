import type { Skill } from '../../shared/training';
import type { Session } from '../session/session';

/** Puts an answer on record while play goes on. The player has already been told if the record takes no writes. */
export function noteAnswer(session: Session, skill: Skill, right: boolean): void {
  session.inBackground(
    session.ask.noteTraining({ skill, right }).then(() => session.store.recordChanges.value++),
  );
}
