import { problemText } from '../../shared/catalogue/problem-text';
import type { Action } from '../../shared/game/play';
import type { Advice } from '../../shared/maths/coach';
import type { Result } from '../../shared/result';
import type { PlayStep } from '../session/feature';
import type { Session } from '../session/session';
import type { Adviser } from './adviser';
import { warningMessage } from './messages';
import { unlessSlow } from './waiting';

/**
 * The step before a play that gives the warning the player has asked for. One that comes before is no dialog: the
 * same key or gesture again goes ahead. If the coach is slow, the play is made and the warning follows it.
 */
export function warnOfMistakes(session: Session, { decision, advice, notice }: Adviser): PlayStep {
  const { store, speech } = session;
  let warned: { about: object | null; action: Action } | null = null;

  function tellAfterwards(answer: Result<Advice>, action: Action): void {
    const text = answer.ok
      ? warningMessage(answer.value, action, 'after', store.game)
      : problemText(answer.problem);
    if (text) speech.follow(text);
  }

  return async (action) => {
    const { warnings } = store.settings();
    const about = decision();
    const insists = warned?.about === about && warned.action === action;
    warned = null;
    if (warnings === 'off' || insists || store.game.view.refusals[action]) return true;
    // A day's hand has its own verdict.
    if (store.game.challenge?.kind === 'daily') return true;
    const asked = advice.askOnce(about);
    const answer = warnings === 'before' ? await unlessSlow(asked) : null;
    // A second launch can change the table meanwhile.
    if (decision() !== about) return false;
    const warning = answer?.ok && warningMessage(answer.value, action, 'before', store.game);
    if (warning) {
      warned = { about, action };
      notice.given();
      session.warn(warning);
    } else session.inBackground(asked.then((late) => tellAfterwards(late, action)));
    return !warning;
  };
}
