import type { Filter } from '../../shared/record';

const format = (options: Intl.DateTimeFormatOptions): ((date: string) => string) => {
  const formatter = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (date) => formatter.format(new Date(date.slice(0, 10)));
};

// A time is shown as the clock stood where the round was played, so it is read as text and never converted.
const dayAndMonth = format({ day: 'numeric', month: 'short' });
export const longDate = format({ dateStyle: 'long' });
const monthName = format({ month: 'long', year: 'numeric' });

export const clockTime = (time: string): string => time.slice(11, 16);

/** In any other year than this, the year stands in for the time of day. */
export function shortTime(time: string, now: Date): string {
  const year = time.slice(0, 4);
  return `${dayAndMonth(time)} ${Number(year) === now.getFullYear() ? clockTime(time) : year}`;
}

/** How many days ago each span begins and ends. */
const SPANS: Record<string, [number, number]> = {
  Today: [0, 0],
  Yesterday: [1, 1],
  'Last 7 Days': [6, 0],
  'Last 30 Days': [29, 0],
};

const daysBefore = (now: Date, days: number): string =>
  new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days)).toISOString().slice(0, 10);

/** A choice is null for any date, the name of a span, or a month as YYYY-MM. */
export const dateOptions = (months: readonly string[]): [string | null, string][] => [
  [null, 'Any'],
  ...Object.keys(SPANS).map((name): [string, string] => [name, name]),
  ...months.map((month): [string, string] => [month, monthName(`${month}-01`)]),
];

export function daysOf(choice: string | null, now: Date): Filter['days'] {
  if (choice === null) return null;
  const span = SPANS[choice];
  return span
    ? { first: daysBefore(now, span[0]), last: daysBefore(now, span[1]) }
    : { first: `${choice}-01`, last: `${choice}-31` };
}
