const twoDigits = (part: number): string => String(part).padStart(2, '0');

/** YYYY-MM-DD in the system's time zone. */
export const localDate = (time: Date): string =>
  `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;

/** The same, with the time of day and the zone's offset: 1994-03-14T21:05:00-08:00. */
export function localTimestamp(time: Date): string {
  const clock = [time.getHours(), time.getMinutes(), time.getSeconds()].map(twoDigits).join(':');
  const minutesWest = time.getTimezoneOffset();
  const minutes = Math.round(Math.abs(minutesWest));
  const offset = `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
  return `${localDate(time)}T${clock}${minutesWest > 0 ? '-' : '+'}${offset}`;
}

export const msUntilMidnight = (now: Date): number =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
