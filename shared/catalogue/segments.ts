import { language } from './t';

const segmenters = new Map<string, Intl.Segmenter>();

/** As the language divides them, which need not be at spaces. */
export function wordsIn(text: string): string[] {
  const { locale } = language();
  const segmenter = segmenters.get(locale) ?? new Intl.Segmenter(locale, { granularity: 'word' });
  segmenters.set(locale, segmenter);
  return [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}
