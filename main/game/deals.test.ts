import { expect, test } from 'vitest';
import { streaksOf } from '../../shared/career/calendar';
import { parseCode, resultOfDeal } from '../../shared/career/deals';
import { dealBoast } from '../../shared/catalogue/share-text';
import { handInPlay, ownHands } from '../../shared/game/view';
import { appraise } from '../coach/appraise';
import { allowedActions } from '../engine/legality';
import { emptyGame } from '../storage/format';
import { shoeOfDeal } from './deal-cards';
import { gameInMemory, reopened } from './testing';

const asTheCoach = (game) => {
  const { view } = game.snapshot();
  const { rules, dealer } = view;
  const choice = {
    allowed: allowedActions(game.state),
    cards: handInPlay(view).cards,
    handCount: ownHands(view).length,
  };
  return appraise(rules, dealer.cards[0], choice).best;
};
const firstOf =
  (...plays) =>
  (game) =>
    plays.find((play) => allowedActions(game.state).includes(play));
const [timid, wild] = [firstOf('decline', 'stand'), firstOf('insure', 'split', 'hit', 'stand')];

/** Gives each round as the player's first card and the dealer's whole hand. */
function play(game, choose, rounds = 20) {
  return Array.from({ length: rounds }, () => {
    const first = game.play({ type: 'deal' }).snapshot.view.seats[0].hands[0].cards;
    while (game.snapshot().view.phase !== 'over') game.play({ type: choose(game) });
    return `${first.join()} v ${game.snapshot().view.dealer.cards.join()}`;
  });
}

function opened(code, world) {
  const { game, disk } = gameInMemory(world);
  game.openDeal(code);
  return { game, disk };
}

test('a code gives these cards, in this release and in every later one', () => {
  const ends = (code, round) => {
    const { cards } = shoeOfDeal(parseCode(code).value, round);
    return [...cards.slice(0, 6), ...cards.slice(-3)].join(' ');
  };
  expect([ends('2027-01-31', 1), ends('2027-01-31', 20), ends('Café', 7)]).toEqual([
    '3h 4c 3s 5s Qc Ks 3d 9d 9c',
    '3h 5h Kh Qd Ac 8d 7h 7s 8c',
    '6h Kc 5s 4c Ah 5h 4c 4h 7c',
  ]);
  expect(play(opened('2027-01-31').game, timid, 3)).toEqual([
    '3h,3s v 4c,5s,9c',
    'Kc,Ts v Qd,Jh',
    'Qh,9h v 8s,Js',
  ]);
});

test('case, outer spaces and the way an accent is typed make no difference', () => {
  expect(new Set([' café ', 'CAFÉ', 'Cafe\u0301'].map((code) => parseCode(code).value)).size).toBe(1);
  expect(['  ', 'a\nb', 'x'.repeat(41)].map((code) => parseCode(code).problem.code)).toEqual([
    'noCode',
    'codeNotOneLine',
    'codeTooLong',
  ]);
});

test.each([
  '\u200elucky seven',
  'luc\u200bky  seven\ufeff',
  'lucky \u2060 se\u00adven',
  '\u202elucky\u00a0\u3000seven\u202c',
  'lucky\tse\u200dve\ufe0fn\u3164',
])('%j is the deal "lucky seven"', (typed) => expect(parseCode(typed).value).toBe('lucky seven'));

test('a code that shows nothing is refused', () =>
  expect(parseCode('\u200b\u2800\u200d').problem.code).toBe('noCode'));

test('a try saved under an untidy code keeps its cards, and the tidy code is another deal', () => {
  const untidy = 'lucky  \u200bseven';
  const saved = emptyGame();
  const progress = { ...saved.progress, tries: [{ code: untidy, counts: false, rounds: [], open: null }] };
  const { game } = gameInMemory({}, {}, { ...saved, progress });
  const expectShoe = (code) => expect(game.state.shoe.cards).toEqual(shoeOfDeal(code, 1).cards);
  game.openDeal('Lucky Seven\u200e');
  expectShoe('lucky seven');
  game.openDeal(untidy.toUpperCase());
  expectShoe(untidy);
  play(game, timid);
  game.newGameAt({ table: 'deal', practice: false });
  expectShoe(untidy);
});

test.each(['2027-01-31', 'lucky', '__proto__'])(
  "in %s no choice changes the dealer's cards, a later round or the coach's play",
  (code) => {
    const [one, other] = [opened(code).game, opened(code).game];
    expect(play(one, timid)).toEqual(play(other, wild));
    const coachs = (game) =>
      game.snapshot().challenge.rounds.map(({ coachPlays, coachNet }) => [coachPlays, coachNet]);
    expect(coachs(one)).toEqual(coachs(other));
    expect(one.play({ type: 'deal' }).refusal).toEqual({ code: 'dealOver' });
    expect(resultOfDeal(one.snapshot().challenge.rounds).net).toBe(one.snapshot().view.bankroll - 1000_00);
  },
);

test("the coach's own play ties, and other play has a cost", () => {
  const [best, worse] = [asTheCoach, wild].map((choose) => {
    const { game } = opened('lucky');
    play(game, choose);
    return resultOfDeal(game.snapshot().challenge.rounds);
  });
  expect(best).toEqual({ net: best.coachNet, coachNet: best.coachNet, cost: 0, marks: '='.repeat(20) });
  expect(worse.cost).toBeGreaterThan(50_00);
  expect(dealBoast('lucky', { net: 30_00, coachNet: 20_00, cost: 1_20, marks: '=====+====' })).toBe(
    'Vegas Blackjack, deal lucky\nMe +$30, the coach +$20: I won by $10\nSkill -$1.20, luck +$11.20\n===== +====',
  );
});

test("a day's deal that release 2.0.0 left unfinished can be finished, and counts for its day", () => {
  const date = '2027-01-31';
  const saved = emptyGame();
  const progress = {
    ...saved.progress,
    tries: [{ code: date, counts: true, rounds: [], open: null }],
    calendar: { [date]: null },
  };
  const { game } = gameInMemory({ today: () => '2027-02-01' }, {}, { ...saved, progress });
  game.openDeal(date);
  play(game, timid, 4);
  expect(game.newGameAt({ table: 'deal', practice: false }).problem).toEqual({ code: 'firstTryCounts' });
  game.openDeal('a friend');
  play(game, wild, 2);
  game.openDeal(date);
  play(game, timid, 16);
  const { calendar } = game.progress;
  expect([Object.keys(calendar), streaksOf(game.progress, '2027-02-01').present]).toEqual([[date], 1]);

  expect(game.openDeal(date).value.snapshot.challenge).toMatchObject({ counts: false, rounds: [] });
  play(game, wild);
  expect(game.progress.calendar).toEqual(calendar);
});

test("a deal goes on from its save, is listed with its result, and is no day's even by today's date", () => {
  const { game: before, disk } = opened('1994-06-01');
  play(before, timid, 4);
  while (before.play({ type: 'deal' }).snapshot.view.phase === 'over');
  const entries = [];
  const { game } = reopened(disk, { vault: { unsaved: false, save: (_, more) => entries.push(...more) } });
  expect(game.snapshot()).toEqual(before.snapshot());
  while (!game.play({ type: timid(game) ?? 'deal' }).refusal);
  const { codes, calendar, tries } = game.progress;
  expect([codes, calendar]).toEqual([[{ code: '1994-06-01', result: resultOfDeal(tries[0].rounds) }], {}]);
  expect(entries.at(-1)).toMatchObject({ code: '1994-06-01', tableName: 'Deal 1994-06-01' });
});
