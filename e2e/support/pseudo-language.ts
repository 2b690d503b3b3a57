import { pseudoText } from '../../shared/catalogue/pseudo';
import { escaped } from '../../shared/catalogue/words';

/** Finds an English text as the generated language has it, where each vowel may come several times. */
export function inPseudoLanguage(english: string, { exact = false } = {}): RegExp {
  const pattern = escaped(english).replace(/[a-z]/gi, (letter) => `${pseudoText(letter).charAt(0)}+`);
  return new RegExp(exact ? `^${pattern}$` : pattern);
}

// As text, because the compiler's helpers do not exist in the page.
/** Gives every text that an element shows or says. */
export const TEXTS_IN = `(whole) => {
  const texts = [];
  const walker = document.createTreeWalker(whole, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  for (const part of [whole, ...whole.querySelectorAll('*')])
    for (const name of ['aria-label', 'aria-description', 'aria-valuetext', 'aria-roledescription', 'data-balloon', 'title', 'alt', 'placeholder'])
      texts.push(part.getAttribute(name) ?? '');
  return texts.map((text) => text.trim()).filter(Boolean);
}`;

/** Each is in its own language, whatever the game's. */
export const LANGUAGE_NAMES = ['Deutsch', 'English', 'Español', '日本語', 'English (Pseudo-Accents)'];

/** The generated language accents these letters, so a word that has one plain did not come from the catalogue. */
export const plainWordsIn = (text: string): string[] =>
  (text.match(/\p{L}{2,}/gu) ?? []).filter((word) => /[aeiouync]/i.test(word));
