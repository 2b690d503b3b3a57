import { dollars } from '../../shared/catalogue/amounts';
import { problemText } from '../../shared/catalogue/problem-text';
import { t } from '../../shared/catalogue/t';
import { written } from '../../shared/catalogue/words';
import { parseMoney } from '../../shared/game/money';
import type { Rules } from '../../shared/game/rules';
import type { Counter } from '../../shared/maths/coach';
import { countFrom, isBalanced } from '../../shared/maths/counting';
import { betAt, type Betting } from '../../shared/maths/ramp';
import { failure, success, type Result } from '../../shared/result';
import { countText } from '../terms/counting';
import { signed } from '../terms/play';
import { stepAlong } from '../widgets/steps';
import { decksToAsk, type Quiz } from './quizzes';

/** What to bet at a count, by the player's plan. */
export function betQuiz(
  rules: Rules,
  { tags, reckoning }: Counter,
  betting: Betting,
  leaveAt: number | null,
  locale: string,
): Quiz {
  const wanted = (count: number): number => (count <= (leaveAt ?? -Infinity) ? 0 : betAt(betting, count));
  const edges = [...betting.map(([count]) => count), ...(leaveAt === null ? [] : [leaveAt])];
  const [low, high] = [Math.min(...edges) - 1, Math.max(...edges) + 1];
  const amounts = [...new Set([0, ...betting.map(([, bet]) => bet)])].sort((a, b) => a - b);
  const read = (typed: string): Result<number, string> => {
    const amount = parseMoney(typed, locale);
    return amount.ok ? success(amount.value / 100) : failure(problemText(amount.problem));
  };
  return {
    heading: t('training-bet-quiz'),
    skill: 'bets',
    introduction: t('training-bet-quiz.introduction'),
    label: t('training-bet-quiz.label'),
    read,
    stepText: (typed, way) => {
      const amount = read(typed);
      return String(stepAlong(amounts, amount.ok ? amount.value : 0, way));
    },
    riddle: (random) => {
      const [decks, near] = [decksToAsk(rules, reckoning, random), low + random(high - low + 1)];
      const running = isBalanced(tags) ? Math.round((near + random(3) / 3) * decks) : near;
      const count = countFrom(tags, running, 52 * decks, reckoning);
      return {
        text: t('training-bet-quiz.question', { running: signed(running), decks }),
        isRight: (given) => given === wanted(count),
        working: written(
          t('training-bet-quiz.working', {
            count: countText({ count, isTrue: isBalanced(tags) }),
            bets: wanted(count) > 0,
            bet: dollars(100 * wanted(count)),
          }),
        ),
      };
    },
  };
}
