import type { OpenDaily } from '../../shared/career/challenges';
import { dailyScore, HAND_POINTS, type DailyAnswer, type DailyTable } from '../../shared/career/daily';
import { dateText } from '../../shared/catalogue/amounts';
import { listOf, paragraph, type Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { valueOf } from '../../shared/game/cards';
import type { Play } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import type { Settings } from '../../shared/game/settings';
import { bestFirst, worth } from '../../shared/maths/coach';
import { actionVerb, matchUp, percent, winnings } from './play';
import { reasonFor } from './reasons';

export const dailyName = ({ date, isFirst, late }: OpenDaily): string =>
  t('daily-name', {
    day: dateText(date, {
      weekday: 'long',
      month: 'long',
      day: 'numeric',
      year: late ? 'numeric' : undefined,
    }),
    isFirst,
  });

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

/** The play that the best one has to beat: the one that was chosen or, if that was the best, the next. */
const rivalOf = ({ play, advice: { standard } }: DailyAnswer): Play =>
  play === standard.best ? ((bestFirst(standard)[1] ?? play) as Play) : play;

function comparison(answer: DailyAnswer): Words {
  const { standard, bet } = answer.advice;
  const outcomes = [standard.best as Play, rivalOf(answer)].map((action) =>
    t('daily-averages.outcome', {
      play: t('daily-playing', { action }),
      ...winnings(Math.round(worth(standard, action) * bet), 'USD'),
    }),
  );
  return t('daily-averages', { outcomes: listOf('conjunction', outcomes) });
}

/** The coach's reasons for hitting and standing weigh them against each other, so any other rival has its own. */
function whyNotRival(answer: DailyAnswer): string {
  const { advice } = answer;
  const [rival, { best }] = [rivalOf(answer), advice.standard];
  if ((best !== 'hit' && best !== 'stand') || rival === 'hit' || rival === 'stand') return reasonFor(advice);
  return t('daily-why-not', {
    rival,
    best,
    matchUp: matchUp(advice.cards, advice.up),
    value: Math.max(...advice.cards.map(valueOf)),
  });
}

/** By ear, one reason is enough but at the full length. */
export function dailyReason(answer: DailyAnswer, length: Settings['verbosity'] = 'full'): Words {
  const fault = chartsFault(answer);
  return paragraph(
    fault,
    (!fault || length === 'full') && whyNotRival(answer),
    length !== 'brief' && comparison(answer),
  );
}

export const dailyResult = (daily: OpenDaily): string => t('daily-result', { score: dailyScore(daily) });

/** What the try means for the calendar. */
export const dailyStreak = ({ isFirst, late, streak }: OpenDaily): string =>
  t('daily-streak', { kind: !isFirst ? 'practice' : late ? 'late' : 'counts', streak });
