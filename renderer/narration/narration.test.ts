import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyCommand, anyRules } from '../../main/engine/arbitraries';
import { seededRandom } from '../../main/engine/testing';
import { gameInMemory } from '../../main/game/testing';
import { narrate } from './narration';
import { tableReport, whatNow } from './reports';

/** Bets $10 of $100, deals, and makes the moves. Gives all that is said from the deal on. */
function round(table, cards, moves = '', verbosity = 'normal') {
  const { game } = gameInMemory({}, { verbosity });
  game.startPractice({ table, bankroll: '100', cards });
  game.play({ type: 'setBet', amount: 10_00 });
  const said = `deal ${moves}`
    .trim()
    .split(' ')
    .map((type) => narrate(game.play({ type }), 'keys'));
  return { said, snapshot: game.snapshot() };
}

test.each([
  ['brief', ['17. Dealer 9.', 'Won $10. Dealer adds 5, Queen: 24, bust.']],
  ['normal', ['King, 7. 17. Dealer shows 9.', 'You won $10. Dealer had 9 and 5, drew Queen: 24, bust.']],
  [
    'full',
    [
      'King of spades, 7 of hearts. 17. Dealer shows 9 of clubs. Hit: H. Stand: S. Double: D.',
      'You stand on 17. You won $10. Dealer had 9 of clubs and 5 of diamonds, drew Queen of hearts: 24, bust. Bankroll $110. Same bet again: Enter. Play Again: Up Arrow.',
    ],
  ],
])('a round at the %s length', (verbosity, said) => {
  expect(round('vegas', 'Ks 9c 7h 5d Qh', 'stand', verbosity).said).toEqual(said);
});

test.each([
  ['a blackjack', 'vegas', 'A 9 K 7', '', 'Ace, King. Blackjack! You won $15. Dealer had 9 and 7: 16.'],
  ['a push', 'vegas', 'K Q 8 8', 'stand', 'Push. Dealer had Queen and 8: 18.'],
  ['a soft total', 'vegas', 'A 9 2 7 4', 'hit', '4. Soft 17.'],
  ['a bust', 'blindfold', 'K 6 6 9 Q', 'hit', 'Queen. 26, bust. You lost $10. Dealer had 6 and 9: 15.'],
  ['a refusal', 'vegas', 'K 6 9 9', 'split', 'Only a pair can be split.'],
  ['lost insurance', 'vegas', 'K A 9 7', 'insure', 'No blackjack, insurance lost. You have 19.'],
  [
    'insurance that pays',
    'vegas',
    'K A 9 Q',
    'insure',
    'You broke even. The hand lost, and insurance paid $10. Dealer had Ace and Queen: blackjack.',
  ],
  [
    'the next split hand',
    'vegas',
    '8 6 8 K 3 Q',
    'split stand',
    'Hand 2 of 2: 8, Queen. 18. Dealer shows 6.',
  ],
  [
    'split hands that differ',
    'vegas',
    '8 7 8 K 3 Q',
    'split stand stand',
    'You broke even. Hand 1 lost, hand 2 won. Dealer had 7 and King: 17.',
  ],
])('tells %s', (_, table, cards, moves, last) => expect(round(table, cards, moves).said.at(-1)).toBe(last));

test('coming back on a new day tells the gift, and the bankroll once', () => {
  let today = '2026-01-01';
  const { game } = gameInMemory({ today: () => today, region: () => 'FR' });
  game.openTable('blindfold');
  today = '2026-01-02';
  expect(narrate(game.openTable('blindfold').value, 'keys')).toBe(
    'Blindfold table. €5 in free chips for a new day. Bankroll €30. Place your bet.',
  );
});

describe('on request', () => {
  const { snapshot } = round('vegas', '8 6 8 K 3 Q', 'split');

  test('reads the table', () => {
    expect(tableReport(snapshot)).toBe(
      'Dealer shows 6. Hand 1, in play, has 8, 3: 11. Hand 2 has 8, Queen: 18. Bet $20. Bankroll $80.',
    );
  });

  test('offers only what is allowed, in the way that the player last used', () => {
    expect(whatNow(snapshot, 'keys')).toMatch(/^Hit: H\. Stand: S\. Read the Table: T\./);
    expect(whatNow(snapshot, 'gestures')).toMatch(/^Hit: tap\. Stand: swipe down\. Read the Table: hold/);
  });
});

test('every command, under any rules and at any length, is answered in whole sentences', () => {
  const lengths = fc.constantFrom('brief', 'normal', 'full');
  const commands = fc.array(anyCommand, { minLength: 80, maxLength: 120 });
  fc.assert(
    fc.property(anyRules, lengths, fc.integer(), commands, (rules, verbosity, seed, commands) => {
      const { game } = gameInMemory({ random: seededRandom(seed) }, { verbosity });
      game.openTable(game.saveHouseTable({ id: null, name: 'Mine', rules }).value.id);
      for (const command of commands) {
        const update = game.play(command);
        for (const text of [
          narrate(update, 'keys'),
          tableReport(update.snapshot),
          whatNow(update.snapshot, 'gestures'),
        ]) {
          expect(text).toMatch(/^[A-Z\d$].*[.?!]$/);
          expect(text).not.toMatch(/undefined|null|false|NaN| {2}|[.,:] ?[.,:]/);
        }
      }
    }),
    { seed: 1994, numRuns: 60 },
  );
});
