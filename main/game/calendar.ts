const twoDigits = (part: number): string => String(part).padStart(2, '0');

/** YYYY-MM-DD in the system's time zone. */
export const localDate = (time: Date): string =>
  `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;

export const msUntilMidnight = (now: Date): number =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
