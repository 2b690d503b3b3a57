import { planOf } from '../../shared/game/settings';
import type { Habit } from '../../shared/maths/habits';
import { Session } from '../session/session';
import { betQuiz } from './bet-quiz';
import { habitsCourse } from './courses';
import { openDrill } from './drill-window';
import { QuizWindow } from './quiz-window';

/** Drills the dearest of these habits: a play with the others after it, or else the bets. */
export async function drillHabits(session: Session, habits: readonly Habit[]): Promise<void> {
  const { settings, game, store, mac } = session;
  const { rules } = game.view;
  const { counter, betting, leaveAt } = planOf(settings, rules);
  const [dearest] = habits;
  if (!dearest || dearest.kind === 'play' || !betting) {
    const hands = habits.flatMap((habit) => (habit.kind === 'play' ? [habit.latest.hand] : []));
    return openDrill(session, habitsCourse(session, hands));
  }
  mac.windows.find(QuizWindow)?.close();
  mac.windows.show(
    new QuizWindow(session, betQuiz(rules, { counter, betting, leaveAt }, dearest, store.locale)),
  );
}
