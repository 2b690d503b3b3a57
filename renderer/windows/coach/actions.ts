import { problemText } from '../../../shared/problem-text';
import { effect, untracked } from '@lit-labs/preact-signals';
import { ACTIONS } from '../../../shared/play';
import type { Result } from '../../../shared/result';
import type { Actions } from '../../app/actions';
import { ask } from '../../app/bridge';
import { game, settings } from '../../app/state';
import { refuse } from '../../app/updates';
import { say } from '../../audio/announcer';
import { findWindow, openWindow } from '../../mac/window-stack';
import { openChart } from './chart-window';
import { advice, decision } from './decision';
import { HouseRulesDialog } from './house-rules';
import { adviceMessage, countMessage } from './messages';
import { CoachPalette } from './palette';
import { ifPrompt } from './waiting';
import { playWithWarnings } from './warnings';

/** An answer keeps its place among the commands, unless it is slow. Then it is told only if still true. */
async function tell<T>(asked: Promise<Result<T>>, wording: (answer: T) => string): Promise<void> {
  const about = decision();
  const told = asked.then((answer) => {
    if (!answer.ok) refuse(problemText(answer.problem));
    else if (decision() === about) say(wording(answer.value));
  });
  await ifPrompt(told);
}

export const COACH_ACTIONS: Actions = {
  ...Object.fromEntries(ACTIONS.map((action) => [action, () => playWithWarnings(action)])),
  advice: () => tell(advice.put(decision()), (answer) => adviceMessage(answer, game())),
  count: () => tell(ask.count(), (answer) => countMessage(answer, game())),
  strategyChart: openChart,
  houseRules: () => openWindow(HouseRulesDialog),
};

/** Keeps the palette in step with its setting, and has a warning ready before it is needed. */
export function followCoachSettings(): void {
  effect(() => {
    const { coach } = settings();
    untracked(() => (coach ? openWindow(CoachPalette, { focus: false }) : findWindow(CoachPalette)?.close()));
  });
  effect(() => {
    if (settings().warnings === 'before' && decision()) void advice.putOnce(decision());
  });
}
