import { isAnswered, pointsIn } from '../../shared/career/daily';
import { signedMoneyWords } from '../../shared/catalogue/amounts';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { sum } from '../../shared/maths/sum';
import { dealVerdict, dealWinner } from '../terms/deal';
import type { DatedProgress } from './progress-window';

interface DayReport {
  kind: 'unplayed' | 'waiting' | 'played' | 'late';
  /** For its square in the calendar. */
  short: Words;
  words: Words;
  isFinished: boolean;
  /** And not finished. */
  isBegun: boolean;
}

/** How a day went. One of release 2.0.0 was twenty rounds against the coach. */
export function dayReport({ calendar, days, today }: DatedProgress, date: string): DayReport {
  const [old, day] = [calendar[date], days[date]];
  const [finished, begun] = [
    { isFinished: true, isBegun: false },
    { isFinished: false, isBegun: true },
  ];
  if (old === null)
    return { kind: 'waiting', short: t('daily-day-waits.short'), words: t('daily-day-old-waits'), ...begun };
  if (day && !isAnswered(day))
    return {
      kind: 'waiting',
      short: t('daily-day-waits.short'),
      words: t('daily-day-waits', { answered: day.answers.length, isLate: day.late }),
      ...begun,
    };
  if (day) {
    const result = { score: sum(pointsIn(day)), isLate: day.late };
    const words = paragraph(t('daily-day-played', result), old && dealWinner(old));
    return {
      kind: day.late && !old ? 'late' : 'played',
      short: t('daily-day-played.short', result),
      words,
      ...finished,
    };
  }
  if (old) {
    const lead = old.net - old.coachNet;
    return {
      kind: 'played',
      short: lead === 0 ? t('challenge-tie') : signedMoneyWords(lead, 'USD'),
      words: dealVerdict(old),
      ...finished,
    };
  }
  return {
    kind: 'unplayed',
    short: '',
    words: t('daily-day-unplayed', { isToday: date === today }),
    isFinished: false,
    isBegun: false,
  };
}
