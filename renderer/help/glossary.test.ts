import { expect, test } from 'vitest';
import { findTerms } from './glossary';

test('a page links each term once, by whole words, and loses none of its text', () => {
  const linked = new Set();
  expect(findTerms('HIT a soft hand, and hit again. A pushover stands.', linked)).toEqual([
    '',
    { words: 'HIT', term: 'Hit' },
    ' a ',
    { words: 'soft', term: 'Soft hand' },
    ' hand, and hit again. A pushover stands.',
  ]);
  expect(findTerms('Vegas Blackjack is soft.', linked)).toEqual(['Vegas Blackjack is soft.']);
});
