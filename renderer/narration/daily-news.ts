import type { OpenDaily } from '../../shared/career/challenges';
import { isAnswered } from '../../shared/career/daily';
import { resultOf } from '../../shared/career/record';
import { paragraph, type Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Snapshot } from '../../shared/game/snapshot';
import { scoreNews } from '../terms/challenge';
import { dailyReason, dailyResult, dailyStreak, dailyTableNews, dailyVerdict } from '../terms/daily';
import { Phrases } from './phrases';

/** The very cards matter here, so they are said at every length. */
function handToPlay(snapshot: Snapshot, { answers }: OpenDaily): Sentence[] {
  const say = new Phrases(snapshot);
  return [
    t('daily-next-hand', { hand: answers.length + 1 }),
    ...say.hands.map((hand) => say.holds(hand, say.cardsAndTotal(hand))),
    say.dealerShows(),
  ];
}

function answered(snapshot: Snapshot, daily: OpenDaily): Sentence[] {
  return [
    scoreNews(snapshot),
    ...(isAnswered(daily)
      ? [dailyResult(daily), dailyStreak(daily)]
      : [
          snapshot.settings.verbosity !== 'brief' &&
            t('daily-played-out', { result: resultOf(snapshot.view.net ?? 0) }),
        ]),
  ];
}

/** The choice is the news, and how the cards fell comes last. */
export const dailyNews = (snapshot: Snapshot, daily: OpenDaily): Sentence[] =>
  snapshot.view.phase === 'over' ? answered(snapshot, daily) : handToPlay(snapshot, daily);

/** The table is stated first. */
export const dailyArrival = (snapshot: Snapshot, daily: OpenDaily): Sentence[] => [
  !isAnswered(daily) && dailyTableNews(daily, snapshot.view.rules),
  daily.answers.length === 0 && !new Phrases(snapshot).isBrief && t('daily-how-again'),
  ...dailyNews(snapshot, daily),
];

/** Large print has no room on the felt for the day's rules or the verdict. */
export function dailyGlance({ view, settings }: Snapshot, daily: OpenDaily): Words {
  const answer = view.phase === 'over' && daily.answers.at(-1);
  if (!answer) return settings.largePrint ? dailyTableNews(daily, view.rules) : t('daily-glance-choose');
  return settings.largePrint
    ? paragraph(dailyVerdict(answer), dailyReason(answer, 'brief'))
    : t('daily-glance-next');
}
