import type { Topic } from '../session/topic';

/** Each term, what it means, and the words on a page that lead to it. */
const ENTRIES: [term: string, meaning: string, words: string][] = [
  ['Bankroll', 'Your money, less what is on the table.', 'bankroll'],
  [
    'Basic strategy',
    'The best play for each hand, going only by your cards and the up card.',
    'basic strategy',
  ],
  ['Bet line', 'The place in the middle of the felt where your chips go.', 'bet line'],
  [
    'Blackjack',
    'An ace and a card that counts 10, as your first two cards. It beats any other 21.',
    '(?<=a )blackjack',
  ],
  ['Bust', 'Over 21. A bust hand has lost.', 'bust'],
  ['Charlie', 'A hand of so many cards, without going bust, that some tables pay it at once.', 'Charlie'],
  [
    'Count',
    'A running tally of the high and low cards seen, which tells how good the rest are.',
    '(?:running|true) count',
  ],
  ['Double', 'To put down a second stake, for exactly one more card.', 'double'],
  ['Edge', 'What one side wins on average, as a share of the bet.', 'edge'],
  ['Hard hand', 'One with no ace that counts 11.', 'hard'],
  ['Hit', 'To take another card.', 'hit'],
  ['Hole card', "The dealer's card that stays face down until you have played.", 'hole card'],
  ['Index', 'The count at which the best play for a hand changes.', 'index|indices'],
  ['Insurance', 'A side bet, when the dealer shows an ace, that the hole card counts 10.', 'insurance'],
  ['Peek', "The dealer's look at the hole card for a blackjack, before you play.", 'peeks?'],
  ['Push', 'A tie. Your stake comes back.', 'push'],
  ['Ramp', 'What a card counter bets at each count.', 'ramp'],
  ['Shoe', 'The box that the cards are dealt from, and the cards in it.', 'shoe'],
  [
    'Soft hand',
    'One with an ace that counts 11. The next card cannot bust it, since the ace can drop to 1.',
    'soft',
  ],
  ['Split', 'To make two hands of a pair, for a second stake.', 'split'],
  ['Stake', 'The money that rides on one hand.', 'stake'],
  ['Stand', 'To keep the cards that you have.', 'stand'],
  ['Surrender', 'To give up your first two cards, and get half of your bet back.', 'surrender'],
  ['Tag', 'What one card adds to the count.', 'tags?'],
  ['Up card', "The dealer's card that you can see from the start.", 'up card'],
];

export const GLOSSARY: Topic = {
  title: 'Glossary',
  blocks: () => [
    'Every trade has its patter, and this one has more than most. An underlined word on any page leads here.',
    ...ENTRIES.map(([term, meaning]) => ({ term, meaning })),
  ],
};

/** Group N of a match is the Nth entry. */
const ANY_TERM = new RegExp(`\\b(?:${ENTRIES.map(([, , words]) => `(${words})`).join('|')})\\b`, 'gi');

/** Cuts a text at each term that is not yet in `linked`, and adds those to it: a page links a term only once. */
export function findTerms(text: string, linked: Set<string>): (string | { words: string; term: string })[] {
  const pieces: ReturnType<typeof findTerms> = [];
  let from = 0;
  for (const match of text.matchAll(ANY_TERM)) {
    const term = ENTRIES[match.indexOf(match[0], 1) - 1]?.[0];
    if (!term || linked.has(term)) continue;
    linked.add(term);
    pieces.push(text.slice(from, match.index), { words: match[0], term });
    from = match.index + match[0].length;
  }
  return [...pieces, text.slice(from)];
}

export const meaningOf = (term: string): string => ENTRIES.find(([each]) => each === term)?.[1] ?? '';
