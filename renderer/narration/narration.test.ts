import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyCommand, anyRules } from '../../main/engine/arbitraries';
import { seededRandom } from '../../main/engine/seeded';
import { gameInMemory } from '../../main/game/testing';
import { spoken, written } from '../../shared/catalogue/words';
import { NO_LIMITS } from '../../shared/game/tables';
import { handInPlay, ownHands } from '../../shared/game/view';
import { betAnswer, dealerAnswer, resultAnswer, totalAnswer } from './answers';
import { narrate } from './narration';
import { whatNow } from './prompts';
import { tableReport } from './reports';
import { Teller } from './teller';

/** Bets $10 of $100, deals, and makes the moves. Gives all that is said from the deal on. */
function round(table, cards, moves = '', verbosity = 'normal') {
  const { game } = gameInMemory({}, { verbosity });
  game.startPractice({ table, bankroll: '100', cards });
  game.play({ type: 'setBet', amount: 10_00 });
  const teller = new Teller();
  const said = `deal ${moves}`
    .trim()
    .split(' ')
    .map((type) => written(teller.tell(game.play({ type }), 'keys')));
  return { said, teller, snapshot: game.snapshot() };
}

test.each([
  ['insurance that is lost at the peek', 'T A 9 7', 'insure', 'Bet $10.'],
  ['a split hand that is bust', '8 7 8 T T 9 K', 'split hit', 'Bet $10 in all.'],
])('the bet no longer counts %s', (_, cards, moves, answer) => {
  const { snapshot } = round('vegas', cards, moves);
  expect(written(betAnswer(snapshot))).toBe(answer);
  expect(written(tableReport(snapshot))).toContain('Bet $10. Bankroll');
});

test.each([
  ['brief', ['17. Dealer 9.', 'You won $10. Dealer bust.']],
  [
    'normal',
    ['King and 7, total 17. Dealer shows 9.', 'You won $10. Dealer had 9 and 5, drew Queen, total 24, bust.'],
  ],
  [
    'full',
    [
      'King of spades and 7 of hearts, total 17. Dealer shows 9 of clubs. Hit: H. Stand: S. Double: D.',
      'You stand on 17. You won $10. Dealer had 9 of clubs and 5 of diamonds, drew Queen of hearts, total 24, bust. Bankroll $110. Same bet again: Enter. Play Again: Up Arrow.',
    ],
  ],
])('a round at the %s length', (verbosity, said) => {
  expect(round('vegas', 'Ks 9c 7h 5d Qh', 'stand', verbosity).said).toEqual(said);
});

test.each([
  [
    'a blackjack',
    'vegas',
    'A 9 K 7',
    '',
    'Ace and King. Blackjack! You won $15. Dealer had 9 and 7, total 16.',
  ],
  ['a push', 'vegas', 'K Q 8 8', 'stand', 'Push. Dealer had Queen and 8, total 18.'],
  ['a soft total', 'vegas', 'A 9 2 7 4', 'hit', 'Drew 4, soft 17.'],
  [
    'a bust',
    'blindfold',
    'K 6 6 9 Q',
    'hit',
    'Drew Queen, total 26, bust. You lost $10. Dealer had 6 and 9, total 15.',
  ],
  [
    'a refusal',
    'vegas',
    'K 6 9 9',
    'split',
    'Only a pair can be split. Dealer shows 6. You have King and 9, total 19.',
  ],
  ['lost insurance', 'vegas', 'K A 9 7', 'insure', 'No blackjack, insurance lost. You have 19.'],
  [
    'insurance that pays',
    'vegas',
    'K A 9 Q',
    'insure',
    'You broke even. That includes $10 won on insurance. The hand lost. Dealer had Ace and Queen, blackjack.',
  ],
  [
    'the next split hand',
    'vegas',
    '8 6 8 K 3 Q',
    'split stand',
    'Now hand 2 of 2, with 8 and Queen, total 18.',
  ],
  [
    'split hands that differ',
    'vegas',
    '8 7 8 K 3 Q',
    'split stand stand',
    'You broke even. Hand 1 loses, hand 2 wins. Dealer had 7 and King, total 17.',
  ],
])('tells %s', (_, table, cards, moves, last) => expect(round(table, cards, moves).said.at(-1)).toBe(last));

test.each([
  ['brief', '4 7 4 T 8', 'hit', ['Pair of 4s, total 8. Dealer 7.', '8, total 16.']],
  ['normal', '4 7 4 T 8', 'hit', ['4 and 4, total 8. Dealer shows 7.', 'Drew 8, total 16.']],
  [
    'brief',
    'T 7 5 T Q',
    'hit hit',
    ['Queen, bust. Lost $10.', 'This round is over. Again: Lost $10. You had 25, bust.'],
  ],
  [
    'normal',
    'T 7 5 T Q',
    'hit hit hit',
    [
      'This round is over. Again: You lost $10. Dealer had 7 and 10, total 17. You had 10 and 5 and Queen, total 25, bust.',
    ],
  ],
  ['brief', '8 6 8 T 5 K 2', 'split hit', ['Split. Now hand 1, with 13.', 'Hand 1 drew 2, total 15.']],
  [
    'normal',
    '8 6 8 T 5 K',
    'split',
    ['Split. Now hand 1 of 2, with 8 and 5, total 13. Hand 2 waits with 8 and King. Hand 1 has 13.'],
  ],
  [
    'normal',
    '8 6 8 T 5 K Q',
    'split hit',
    ['Hand 1 drew Queen, total 23, bust. Now hand 2 of 2, with 8 and King, total 18.'],
  ],
])('at the %s length, %s with %s cannot be misheard', (verbosity, cards, moves, last) => {
  expect(round('vegas', cards, moves, verbosity).said.slice(-last.length)).toEqual(last);
});

test.each([
  ['', ['You have 16.', 'Dealer shows 6.', 'Bet $10.', 'No round has ended since you sat down.']],
  [
    'split',
    ['Hand 1 has 11.', 'Dealer shows 6.', 'Bet $20 in all.', 'No round has ended since you sat down.'],
  ],
  [
    'split stand stand',
    ['Hand 1 had 11. Hand 2 had 18.', 'Dealer had 26, bust.', 'Your bet was $10.', 'You won $20.'],
  ],
  [
    'split stand stand nextRound',
    ['No cards yet.', 'No cards yet.', 'No bet yet.', 'Last round. You won $20.'],
  ],
])('after "%s", each question has a short answer', (moves, answers) => {
  const { snapshot, teller } = round('vegas', '8 6 8 K 3 Q K', moves);
  expect(
    [totalAnswer, dealerAnswer, betAnswer, resultAnswer].map((answer) =>
      written(answer(snapshot, teller.lastRound)),
    ),
  ).toEqual(answers);
});

test('coming back on a new day tells the gift, and the bankroll once', () => {
  let today = '2026-01-01';
  const { game } = gameInMemory({ today: () => today, region: () => 'FR' });
  game.openTable('blindfold');
  today = '2026-01-02';
  expect(written(narrate(game.openTable('blindfold').value, 'keys'))).toBe(
    'Blindfold table. You get €5 in free chips for a new day. Bankroll €30. Place your bet.',
  );
});

describe('on request', () => {
  const { snapshot } = round('vegas', '8 6 8 K 3 Q', 'split');

  test('reads the table', () => {
    expect(written(tableReport(snapshot))).toBe(
      'Dealer shows 6. Hand 1, in play, has 8 and 3, total 11. Hand 2 has 8 and Queen, total 18. Now hand 1, with 11. Bet $20. Bankroll $80.',
    );
  });

  test('offers only what is allowed, in the way that the player last used', () => {
    expect(whatNow(snapshot, 'keys', 'linux')).toMatch(/^Hit: H\. Stand: S\. Read the Table: T\./);
    expect(whatNow(snapshot, 'gestures', 'linux')).toMatch(
      /^Hit: tap\. Stand: swipe down\. Read the Table: hold/,
    );
  });
});

/** Plays random commands under random rules, at each length, and hands `check` every update with its message. */
function everyCommand(makeCheck) {
  const lengths = fc.constantFrom('brief', 'normal', 'full');
  const commands = fc.array(anyCommand, { minLength: 150, maxLength: 200 });
  fc.assert(
    fc.property(anyRules, lengths, fc.integer(), commands, (rules, verbosity, seed, commands) => {
      const { game } = gameInMemory({ random: seededRandom(seed) }, { verbosity });
      game.openTable(game.saveHouseTable({ id: null, name: 'Mine', rules, limits: NO_LIMITS }).value.id);
      const [teller, check] = [new Teller(), makeCheck()];
      for (const command of commands) {
        const update = game.play(command);
        const words = teller.tell(update, 'keys');
        check(written(words), update, words);
      }
    }),
    { seed: 1994, numRuns: 150 },
  );
}

describe('whatever the rules, the length and the command', () => {
  test('the answer is in whole sentences, with a word between any two numbers', { tags: 'release' }, () =>
    everyCommand(() => (_, { snapshot }, message) => {
      for (const text of [
        message,
        tableReport(snapshot),
        whatNow(snapshot, 'gestures', 'linux'),
        totalAnswer(snapshot),
      ]) {
        expect(written(text)).toMatch(/^[A-Z\d$].*[.?!]$/);
        expect(written(text)).not.toMatch(/undefined|null|false|NaN| {2}|[.,:] ?[.,:]/);
        expect(spoken(text)).not.toMatch(/(\d|Ace|Jack|Queen|King)s?[.,:!?]* \d/);
      }
    }),
  );

  test('a refusal gives the result again, and any shuffle that came with it', () => {
    let repeated = 0;
    everyCommand(() => {
      let news = [];
      return (message, { events, refusal }) => {
        if (events.some(({ type }) => type === 'settled')) {
          news = message.match(
            /(You won|You lost|Lost) \$[\d,.]+|Push|You broke even|Shuffled|Dealer shuffles/g,
          );
        } else if (events.some(({ type }) => type !== 'gift')) news = [];
        else if (events.length > 0) news = news.slice(0, 1);
        if (!refusal) return;
        for (const each of news) expect(message).toContain(each);
        repeated += news.length;
      };
    });
    expect(repeated).toBeGreaterThan(500);
  });

  test('with split hands, the last total is that of the hand to be played, and the hand is named', () => {
    let splits = 0;
    everyCommand(() => (message, { snapshot: { view }, events }) => {
      if (
        ownHands(view).length < 2 ||
        view.phase !== 'playing' ||
        events.some(({ type }) => type === 'seated')
      )
        return;
      const [, hand, total] = /.*[Hh]and (\d)\b(?! waits).*(?:total|soft|with|has) (\d+)/.exec(message);
      expect([message, Number(hand), Number(total)]).toEqual([
        message,
        handInPlay(view).number,
        handInPlay(view).total.points,
      ]);
      splits += events.length;
    });
    expect(splits).toBeGreaterThan(20);
  });
});
