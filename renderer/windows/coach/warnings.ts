import { problemText } from '../../../shared/problem-text';
import type { Advice } from '../../../shared/coach';
import type { Action } from '../../../shared/play';
import type { Result } from '../../../shared/result';
import { game, settings } from '../../app/state';
import { play, refuse } from '../../app/updates';
import { say } from '../../audio/announcer';
import { advice, decision } from './decision';
import { warningMessage } from './messages';
import { ifPrompt } from './waiting';

let warned: { about: ReturnType<typeof decision>; action: Action } | null = null;

function tellAfterwards(answer: Result<Advice>, action: Action): void {
  const text = answer.ok
    ? warningMessage(answer.value, action, 'after', game())
    : problemText(answer.problem);
  if (text) say(text, { follows: true });
}

/**
 * Makes a play, with the warning that the player has asked for. One that comes before is no dialog: the
 * same key or gesture again goes ahead. If the coach is slow, the play is made and the warning follows it.
 */
export async function playWithWarnings(action: Action): Promise<void> {
  const { warnings } = settings();
  const about = decision();
  const insists = warned?.about === about && warned.action === action;
  warned = null;
  if (warnings === 'off' || insists || game().view.refusals[action]) return play({ type: action });
  const asked = advice.putOnce(about);
  const answer = warnings === 'before' ? await ifPrompt(asked) : null;
  // A second launch can change the table meanwhile.
  if (decision() !== about) return;
  const warning = answer?.ok && warningMessage(answer.value, action, 'before', game());
  if (warning) {
    warned = { about, action };
    return refuse(warning);
  }
  await play({ type: action });
  void asked.then((late) => tellAfterwards(late, action));
}
