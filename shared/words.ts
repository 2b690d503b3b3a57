export const figure = (count: number): string => count.toLocaleString('en-GB');

export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "hit, stand or double". */
export const eitherOf = (words: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);

/** A menu's label as it is said, or named in a sentence. */
export const withoutEllipsis = (label: string): string => label.replace('…', '');
