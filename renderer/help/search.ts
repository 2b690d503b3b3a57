import { wordsIn } from '../../shared/catalogue/segments';
import { t } from '../../shared/catalogue/t';
import { escaped, pairsIn, written, type Words } from '../../shared/catalogue/words';
import { withoutUnseen } from '../../shared/controls/typed-text';
import { isWords, type Block, type Facts, type Topic } from '../session/topic';
import { loosely } from './loose-match';

function textsOf(block: Block): Words[] {
  if (!block) return [];
  if (isWords(block)) return [block];
  if ('heading' in block) return [block.heading];
  if ('list' in block) return block.list;
  if ('term' in block) return [block.term, block.meaning];
  return 'rows' in block ? block.rows.flat() : [];
}

/** Odds as players write them: 3:2, 3/2, 3-2 or 3 to 2. */
const odds = (): RegExp => new RegExp(`(\\d) ?(?:[:/-]|${escaped(t('help-odds-word'))}) ?(\\d)\\b`, 'g');

const IN_A_WORD = '[\\p{sc=Latin}\\p{sc=Katakana}ー\\d]';

const JAPANESE = /[\u3000-\u9fff]/;

/** Japanese is typed without spaces, and the hiragana between its words are only grammar. */
function divided(typed: string): string[] {
  const isJapanese = /[\p{sc=Han}\p{sc=Katakana}]/u.test(typed);
  if (isJapanese) return wordsIn(typed).filter((word) => /\P{sc=Hiragana}/u.test(word));
  // A mark by itself may be a key that is looked for.
  return [typed.replace(/^[¿¡"„“«]+|[?!.,"“”»]+$/g, '') || typed];
}

/** The words to look for, in Help's own spellings. Odds count as one word. */
export function wordsOf(query: string): string[] {
  const text = withoutUnseen(query).normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
  const asked = [...text.matchAll(odds())].map(([, won = '', staked = '']) =>
    t('help-odds', { won, staked }),
  );
  const respelt = pairsIn(t('help-spellings')).reduce(
    (sofar, [theirs, ours]) => {
      // In the other kana, a short word could be the end of any verb.
      const typed = JAPANESE.test(theirs) ? escaped(theirs) : loosely(theirs);
      return sofar.replace(new RegExp(`(?<!${IN_A_WORD})${typed}(?!${IN_A_WORD})`, 'gu'), ours);
    },
    text.replace(odds(), ' '),
  );
  return [
    ...asked,
    ...respelt
      .split(' ')
      .filter((word) => !/^¿?$/.test(word))
      .flatMap(divided),
  ];
}

/** The topics that hold every word, with those that have them in the title first. */
export function search(topics: readonly Topic[], words: string[], facts: Facts): Topic[] {
  const patterns = words.map((word) => new RegExp(loosely(word), 'iu'));
  const holdsAll = (text: string): boolean => patterns.every((pattern) => pattern.test(text));
  return topics
    .filter(({ title, blocks }) =>
      holdsAll([t(title), ...blocks(facts).flatMap(textsOf)].map(written).join('\n')),
    )
    .sort((a, b) => Number(holdsAll(t(b.title))) - Number(holdsAll(t(a.title))));
}
