const named =
  (options: Intl.DateTimeFormatOptions) =>
  (date: string): string =>
    new Date(date).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });

/** For a date as YYYY-MM-DD. */
export const dayName = named({ day: 'numeric', month: 'long', year: 'numeric' });
/** For a month as YYYY-MM. */
export const monthName = named({ month: 'long', year: 'numeric' });
