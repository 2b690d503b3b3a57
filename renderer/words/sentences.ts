export type Part = string | false | null | undefined;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Joins whichever parts apply, each as a sentence. */
export const sentences = (...parts: Part[]): string =>
  parts
    .filter((part): part is string => Boolean(part))
    .map((part) => capitalised(/[.?!]$/.test(part) ? part : `${part}.`))
    .join(' ');
