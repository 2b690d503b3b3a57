// The days that have been played. Dates are reckoned in UTC, where every day is as long as the next.
import { plainText } from '../controls/typed-numbers';
import { tidyText } from '../controls/typed-text';
import { failure, success, type Result } from '../result';
import { isAnswered } from './daily';
import type { Progress } from './progress';

type Days = Pick<Progress, 'calendar' | 'days'>;

const DAY_MS = 86_400_000;

export const dayAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** From 0 for Monday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

/** The year comes first, since 01/02 is a different day in different countries. */
export function parseDate(typed: string): Result<string> {
  const [, year, month = '', day = ''] =
    /^([1-9]\d{3})[-/. ]?(\d\d|(?<!\d)\d(?!\d))[-/. ]?(\d\d|(?<!\d)\d)$/.exec(plainText(tidyText(typed))) ??
    [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const isReal = year !== undefined && !Number.isNaN(Date.parse(date)) && dayAfter(date, 0) === date;
  return isReal ? success(date) : failure({ code: 'notADate', typed: typed.trim() });
}

/** Begun on its own day, and finished. */
export function isDayDone({ calendar, days }: Days, date: string): boolean {
  const day = days[date];
  return Boolean(calendar[date]) || (day !== undefined && !day.late && isAnswered(day));
}

/** Begun on its own day, and left. */
const isDayWaiting = (progress: Days, date: string): boolean =>
  !isDayDone(progress, date) && (progress.calendar[date] === null || progress.days[date]?.late === false);

export const daysBegun = ({ calendar, days }: Days): string[] =>
  [...new Set([...Object.keys(calendar), ...Object.keys(days)])].sort();

/** A try that was left, unless the player has gone on to a later day. Today's ten hands simply go on. */
export function dayLeft(progress: Days, today: string): string | undefined {
  const latest = daysBegun(progress).findLast(
    (date) => date <= today && (isDayDone(progress, date) || isDayWaiting(progress, date)),
  );
  return latest && isDayWaiting(progress, latest) && !(latest === today && today in progress.days)
    ? latest
    : undefined;
}

/** A streak is read off the calendar each time, so no change of clock can leave it wrong. A day that waits does not break it. */
export function streaksOf(progress: Days, today: string): { present: number; longest: number } {
  const holds = (date: string): boolean => isDayDone(progress, date) || isDayWaiting(progress, date);
  const runFrom = (first: string, way: 1 | -1): number => {
    let done = 0;
    for (let date = first; holds(date); date = dayAfter(date, way)) done += Number(isDayDone(progress, date));
    return done;
  };
  const latest = holds(today) ? today : dayAfter(today, -1);
  const starts = daysBegun(progress).filter((date) => !holds(dayAfter(date, -1)));
  return {
    // After a journey west, tomorrow's deal may have been played already.
    present: runFrom(latest, -1) + runFrom(dayAfter(latest, 1), 1),
    longest: Math.max(0, ...starts.map((date) => runFrom(date, 1))),
  };
}
