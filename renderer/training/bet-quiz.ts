import { paragraph } from '../../shared/catalogue/joining';
import { problemText } from '../../shared/catalogue/problem-text';
import { t } from '../../shared/catalogue/t';
import { parseMoney } from '../../shared/game/money';
import type { Rules } from '../../shared/game/rules';
import { countFrom, isBalanced } from '../../shared/maths/counting';
import type { BetHabit } from '../../shared/maths/habits';
import type { Plan } from '../../shared/maths/plan';
import { betAt, handsAt, leavesShoe, type Betting } from '../../shared/maths/ramp';
import { failure, success, type Result } from '../../shared/result';
import { countText, stepName } from '../terms/counting';
import { signed } from '../terms/play';
import { stepAlong } from '../widgets/steps';
import { decksToAsk, type Quiz } from './quizzes';

/** Asks what the plan does at the counts where the player has a habit, and at those beside them. */
export function betQuiz(
  rules: Rules,
  {
    counter: { tags, reckoning },
    betting,
    leaveAt,
  }: Pick<Plan, 'counter' | 'leaveAt'> & { betting: Betting },
  { kind, counts }: { kind: BetHabit; counts: number[] },
  locale: string,
): Quiz {
  const asksHands = kind === 'hands';
  const leaves = (count: number): boolean => leavesShoe(leaveAt, count);
  const wanted = (count: number): number =>
    leaves(count) ? 0 : (asksHands ? handsAt : betAt)(betting, count);
  const answers = [
    ...new Set([0, ...betting.map(([count]) => (asksHands ? handsAt : betAt)(betting, count))]),
  ].sort((a, b) => a - b);
  const read = (typed: string): Result<number, string> => {
    const amount = parseMoney(typed, locale);
    return amount.ok ? success(amount.value / 100) : failure(problemText(amount.problem));
  };
  return {
    heading: t('training-bet-quiz'),
    skill: 'bets',
    introduction: t('training-bet-quiz.introduction', { asksHands }),
    label: t('training-bet-quiz.label'),
    read,
    stepText: (typed, way) => {
      const amount = read(typed);
      return String(stepAlong(answers, amount.ok ? amount.value : 0, way));
    },
    riddle: (random) => {
      // A full shoe has no count to speak of.
      const decks = Math.min(decksToAsk(rules, reckoning, random), Math.max(rules.decks - 1, 0.5));
      const near = (counts[random(counts.length)] ?? 0) + random(3) - 1;
      const running = isBalanced(tags) ? Math.round((near + random(3) / 3) * decks) : near;
      const count = countFrom(tags, running, 52 * decks, reckoning);
      return {
        text: paragraph(
          t('training-bet-quiz.question', { running: signed(running), decks }),
          t('training-bet-quiz.asks', { asksHands }),
        ),
        isRight: (given) => given === wanted(count),
        working: t('training-bet-quiz.working', {
          count: countText({ count, isTrue: isBalanced(tags) }),
          does: leaves(count) ? 'leaves' : wanted(count) === 0 ? 'sits' : 'bets',
          bet: stepName([count, betAt(betting, count), handsAt(betting, count)]),
        }),
      };
    },
  };
}
