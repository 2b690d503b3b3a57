import { expect, test } from 'vitest';
import { gameInMemory } from '../../main/game/testing';
import { written } from '../../shared/catalogue/words';
import { tableReport } from './reports';
import { Teller } from './teller';

/** Gives what is said of each command, in a practice game. */
function told({ cards, table = 'vegas', spots = 1, others = 0, bankroll = '1000' }, ...types) {
  const [{ game }, teller] = [gameInMemory(), new Teller('linux')];
  game.startPractice({ table, bankroll, cards }, { spots, others });
  game.play({ type: 'setBet', amount: 10_00 });
  return { said: types.map((type) => written(teller.tell(game.play({ type }), 'keys'))), game };
}

test("the company's cards are told after the news, also when the dealer has blackjack", () => {
  expect(told({ cards: 'T 9 K 6 8 A', others: 1 }, 'deal').said).toEqual([
    '9 and 8, total 17. You lost $10. Dealer had King and Ace, blackjack. Slim has 10 and 6, total 16.',
  ]);
  expect(told({ cards: 'A 9 7 K 8 T', others: 1 }, 'deal').said[0]).toContain(
    'Slim has Ace and King, blackjack. You have 17.',
  );
  expect(told({ cards: 'T 9 A 6 8 K', others: 1 }, 'deal', 'decline').said[1]).toMatch(
    /^You lost \$10\..* Slim has 10 and 6, total 16\.$/,
  );
});

test('a hand keeps its name when one before it is split, and the table is read in order', () => {
  const { said, game } = told({ cards: '8 T 9 6 8 7 5 T 3 2', spots: 3 }, 'deal', 'split');
  expect(said[1]).toBe(
    'Split. Now hand 1, with 8 and 3, total 11. Hand 4 waits with 8 and 2. Hand 1 has 11.',
  );
  expect(written(tableReport(game.snapshot()))).toContain(
    'Hand 1, in play, has 8 and 3, total 11. Hand 4 has 8 and 2, total 10. Hand 2 has 10 and 7, total 17. Hand 3 has 9 and 5, total 14. Now hand 1, with 11.',
  );
});

test('a total says what it includes of insurance, and a blackjack is called one', () => {
  const { said } = told({ cards: 'A T T A K 6 7 8', spots: 3 }, 'deal', 'insure', 'stand', 'stand');
  expect(said[3]).toMatch(
    /^You lost \$20\. That includes \$15 lost on insurance\. Hand 1 wins with blackjack, hand 2 loses, hand 3 loses\./,
  );
});

test('a result is within the first 40 characters, also after a double or several hands', () => {
  const endings = [
    told({ cards: '6 6 5 T K 9' }, 'deal', 'double'),
    told({ cards: 'Q Q T J J 9 K', spots: 2 }, 'deal', 'stand', 'hit'),
    told({ cards: 'Q Q T J J A', spots: 2 }, 'deal'),
    told({ cards: 'Q T J A' }, 'deal'),
    told({ cards: 'Q 9 A 9' }, 'deal'),
  ];
  for (const { said } of endings)
    expect(said.at(-1).slice(0, 40)).toMatch(/You (won|lost) \$\d+\.|You broke even/);
});

test('news that is said again sounds old, and a gift is not said again', () => {
  const { said } = told(
    { cards: 'T 9 6 T', table: 'blindfold', bankroll: '50' },
    'deal',
    'stand',
    'getChips',
    'getChips',
  );
  expect(said[2]).toContain('You get $200 in free chips.');
  expect(said[3]).toMatch(/^Free chips are for .*\. Again: You lost \$10\. Dealer had .* total 16\.$/);
});

test('in a tournament insurance is asked once, after the bets that came later', () => {
  const offers = Array.from({ length: 60 }, (_, code) => {
    const { game } = gameInMemory();
    game.openTournament({ code: `${code}`, venue: 'saloon', people: {} });
    game.play({ type: 'setBet', amount: 10_00 });
    return written(new Teller('linux').tell(game.play({ type: 'deal' }), 'keys'));
  }).filter((said) => said.includes('Insurance'));
  expect(offers.some((said) => said.includes(' bets '))).toBe(true);
  for (const said of offers) expect(said).toMatch(/^[^?]*Insurance for \$5\?$/);
});
