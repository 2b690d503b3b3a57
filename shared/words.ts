/** A whole number, grouped as in English everywhere. Without `Intl`, which would have to load at launch. */
export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "hit, stand or double". */
export const eitherOf = (words: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);

/** A menu's label as it is said, or named in a sentence. */
export const withoutEllipsis = (label: string): string => label.replace('…', '');
