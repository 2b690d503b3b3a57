import { DAILY_BET, type DailyAnswer, type Twist } from '../../shared/career/daily';
import type { DailyTry } from '../../shared/career/progress';
import { countValues, type Card } from '../../shared/game/cards';
import type { Action } from '../../shared/game/play';
import { allowedIn, type Advice, type Method } from '../../shared/maths/coach';
import { SYSTEMS } from '../../shared/maths/counting';
import { advise } from '../coach/advise';
import { appraise } from '../coach/appraise';
import { minus } from '../odds/counts';
import { shoeOfHand } from './cards';
import { deckOf, handsOfDay, type DayOfHands, type HardHand } from './hands';
import { rulesWith } from './tables';

/** Perfect play makes no use of the tags. */
export const DAILY_METHOD: Method = { name: 'perfect', tags: SYSTEMS['hi-lo'] };

/** The first change that would bring the best play nearer to the chart's. */
function causeOf(
  { rules, twists, gone }: DayOfHands,
  { appraisal, chart }: HardHand,
  advice: Advice,
): DailyAnswer['cause'] {
  if (chart === appraisal.best) return null;
  if (gone.length > 0 && advice.full.best !== appraisal.best) return 'gone';
  const choice = { cards: advice.cards, allowed: allowedIn(appraisal), handCount: 1 };
  const bestWithout = (twist: Twist): Action =>
    appraise(
      rulesWith(
        rules.decks,
        twists.filter((each) => each !== twist),
      ),
      advice.up,
      choice,
    ).best;
  return twists.find((twist) => bestWithout(twist) !== appraisal.best) ?? 'decks';
}

function explain(date: string, index: number): Omit<DailyAnswer, 'play' | 'points'> {
  const day = handsOfDay(date);
  const hand = day.hands[index] as HardHand;
  const [first, up, second, , ...rest] = shoeOfHand(date, index).cards as [Card, Card, Card, ...Card[]];
  const cards = [first, second, ...rest.slice(0, hand.cards.length - 2)];
  const unseen = [...minus(deckOf(day), countValues([...cards, up]))];
  const choice = { cards, allowed: allowedIn(hand.appraisal), handCount: 1, unseen };
  const advice = advise(DAILY_METHOD, day.rules, up, choice, DAILY_BET);
  return { advice, chart: hand.chart, cause: causeOf(day, hand, advice) };
}

const explained = new WeakMap<HardHand, ReturnType<typeof explain>>();

/** Each hand that has been answered, with its reasons. */
export const answersIn = ({ date, answers }: DailyTry): DailyAnswer[] =>
  answers.map(([play, points], index) => {
    const hand = handsOfDay(date).hands[index] as HardHand;
    const reasons = explained.get(hand) ?? explain(date, index);
    explained.set(hand, reasons);
    return { play, points, ...reasons };
  });
