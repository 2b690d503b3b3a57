// Finds a word however it is typed: without its accents, with ue for ü, or in the other kana.
import { escaped } from '../../shared/catalogue/words';

const ALIKE = ['aáàâä', 'eéèê', 'iíï', 'oóôö', 'uúùü', 'nñ', 'cç'];
const SPELT_OUT: Record<string, string> = { ae: 'ä', oe: 'ö', ue: 'ü', ss: 'ß' };
const UMLAUTS = Object.fromEntries(Object.entries(SPELT_OUT).map(([two, one]) => [one, two]));
/** From a hiragana to its katakana. */
const KANA_APART = 0x60;

function letterPattern(letter: string): string {
  const code = letter.charCodeAt(0);
  if (/[\u3041-\u3096]/.test(letter)) return `[${letter}${String.fromCharCode(code + KANA_APART)}]`;
  if (/[\u30a1-\u30f6]/.test(letter)) return `[${letter}${String.fromCharCode(code - KANA_APART)}]`;
  // An umlaut that is typed is meant: zählen is not zahlen.
  if (letter in UMLAUTS) return `(?:${letter}|${UMLAUTS[letter]})`;
  const alike = ALIKE.find((letters) => letters.includes(letter));
  return alike ? `[${alike}]` : escaped(letter);
}

/** The source of a pattern for a word in small letters. */
export const loosely = (word: string): string =>
  word.replaceAll('ß', 'ss').replace(/[aou]e|ss|[^]/gu, (piece) => {
    const plain = [...piece].map(letterPattern).join('');
    return piece in SPELT_OUT ? `(?:${plain}|${SPELT_OUT[piece]})` : plain;
  });
