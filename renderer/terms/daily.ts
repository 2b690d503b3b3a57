import type { OpenDaily } from '../../shared/career/challenges';
import { dailyScore, HAND_POINTS, type DailyAnswer, type DailyTable } from '../../shared/career/daily';
import { dateText } from '../../shared/catalogue/amounts';
import { listOf, paragraph, type Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Play } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import { bestFirst, worth } from '../../shared/maths/coach';
import { actionVerb, percent, winnings } from './play';
import { reasonFor } from './reasons';

export const dailyName = ({ date, isFirst }: OpenDaily): string =>
  t('daily-name', { day: dateText(date, { weekday: 'long', month: 'long', day: 'numeric' }), isFirst });

export const goneCards = ({ gone }: DailyTable): string[] =>
  gone.map(({ value, count }) => t('daily-gone-cards', { value, count }));

/** The day's table, in full sentences. */
export const dailyRules = (daily: DailyTable, rules: Rules): string[] => [
  t('daily-decks', { decks: rules.decks }),
  ...daily.twists.map((twist) => t(`daily-twist-${twist}`)),
];

export const dailyTableNews = (daily: DailyTable, rules: Rules): string =>
  paragraph(
    ...dailyRules(daily, rules),
    daily.gone.length > 0 && t('daily-gone', { cards: listOf('conjunction', goneCards(daily)) }),
  );

/** Whether the choice was right, and what it scored. */
export const dailyVerdict = ({ points, advice }: DailyAnswer): string =>
  t('daily-verdict', { isRight: points === HAND_POINTS, play: actionVerb(advice.standard.best), points });

function chartsFault({ chart, cause, advice }: DailyAnswer): Sentence {
  if (!cause) return null;
  const play = actionVerb(chart);
  if (cause === 'decks') return t('daily-cause-decks', { play, decks: advice.rules.decks });
  if (cause !== 'gone') return t(`daily-twist-${cause}.cause`, { play });
  return t('daily-cause-gone', { play, tens: percent(advice.chances.current.tens) });
}

/** The best play beside the one that was chosen or, if that was it, the next best. */
function comparison({ play, advice: { standard, bet } }: DailyAnswer): Words {
  const [best = play, second = play] = bestFirst(standard) as Play[];
  const outcomes = [best, play === best ? second : play].map((action) =>
    t('daily-averages.outcome', {
      play: t('daily-playing', { action }),
      ...winnings(Math.round(worth(standard, action) * bet), 'USD'),
    }),
  );
  return t('daily-averages', { outcomes: listOf('conjunction', outcomes) });
}

export const dailyReason = (answer: DailyAnswer, { isBrief = false } = {}): Words =>
  isBrief
    ? chartsFault(answer) || reasonFor(answer.advice)
    : paragraph(chartsFault(answer), reasonFor(answer.advice), comparison(answer));

export const dailyResult = (daily: OpenDaily): string => t('daily-result', { score: dailyScore(daily) });

/** What the try means for the calendar. */
export const dailyStreak = ({ isFirst, late, streak }: OpenDaily): string =>
  t('daily-streak', { kind: !isFirst ? 'practice' : late ? 'late' : 'counts', streak });
