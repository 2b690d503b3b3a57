import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CASINOS } from '../../shared/career/tour';
import { EXPERT, TOURNAMENT_TERMS } from '../../shared/career/tournament';
import { VENUES } from '../../shared/career/venues';
import { valueOf } from '../../shared/game/cards';
import { ACTIONS } from '../../shared/game/play';
import { sum } from '../../shared/maths/sum';
import { coachHandlers } from '../coach/handlers';
import { COACH_JOBS } from '../coach/jobs';
import { seededRandom } from '../engine/seeded';
import { seatNet } from '../engine/settlement';
import { replayRound } from '../record/replay';
import { emptyGame, readSavedGame } from '../storage/format';
import { bundle } from '../threads/testing';
import { applyLaunchOptions } from './launch-options';
import { gameInMemory, reopened } from './testing';
import { byTheChart } from './testing-challenges';
import { newTournament } from './tournament';

const { load } = bundle({ players: 'main/game/testing-challenges.ts' });
const ALONE_AT = { code: 'lucky', venue: 'saloon', people: {} };

function opened(setUp = {}, world = {}) {
  const saved = emptyGame();
  const stars = Object.fromEntries(CASINOS.map(({ id }) => [id, { goal: true, plays: false, bets: false }]));
  const { game, disk } = gameInMemory(world, {}, { ...saved, progress: { ...saved.progress, stars } });
  game.openTournament({ ...ALONE_AT, ...setUp });
  return { game, disk };
}

function playRounds(game, rounds) {
  while (game.challenge.rounds.length < rounds && !game.challenge.isOver) {
    if (!game.snapshot().view.active) game.play({ type: 'setBet', amount: 5_00 });
    game.play(byTheChart(game.snapshot().view));
  }
}

function addsUp(venue, friends, seed) {
  const random = seededRandom(seed);
  const people = Object.fromEntries([0, ...friends].map((player) => [player, `P${player}`]));
  const entries = [];
  let saved;
  const vault = { unsaved: false, save: (next, more) => ((saved = next), entries.push(...more)) };
  const { game } = opened({ code: `${seed}`, venue, people }, { vault });
  const chips = Array(5).fill(TOURNAMENT_TERMS.start);
  let ownRounds = 0;
  while (!game.challenge.isOver) {
    const { view, challenge } = game.snapshot();
    const legal = ACTIONS.filter((action) => !view.refusals[action]);
    const largest = Math.min(Math.floor(view.bankroll / 100), 250);
    if (!view.active) game.play({ type: 'setBet', amount: 100 * Math.min(5 + random(90), largest) });
    const { refusal, events } = game.play({ type: legal[random(legal.length)] ?? 'deal' });
    expect(refusal).toBeUndefined();
    const { round } = game.state;
    // A bet that was on show is the bet that is made.
    if (events.some(({ type }) => type === 'dealt'))
      challenge.seats.forEach(({ bet }, seat) => bet > 0 && expect(round.seats[seat].bet).toBe(bet));
    if (events.some(({ type }) => type === 'settled')) {
      round.seats.forEach((seat, index) => (chips[index] += seatNet(round, seat)));
      ownRounds += Number(round.seats[2].bet > 0);
      expect(game.state.firstSeat).toBe((round.firstSeat + 1) % 5);
    }
    expect(game.challenge.seats.map((seat) => seat.chips)).toEqual(chips);
    expect(Math.min(...chips)).toBeGreaterThanOrEqual(0);
    expect(readSavedGame(JSON.parse(JSON.stringify(saved))).game.tables.tournament).toEqual(game.state);
  }
  const recorded = entries.filter(({ type }) => type === 'round');
  expect([recorded.length, sum(recorded.map(({ net }) => net))]).toEqual([
    ownRounds,
    chips[2] - TOURNAMENT_TERMS.start,
  ]);
  for (const entry of recorded) expect(replayRound(entry).at(-1).view.net).toBe(entry.net);
  expect(game.challenge.rounds.at(-1).chances[2] > 0).toBe(chips[2] === Math.max(...chips));
}

const anyTournament = fc.property(fc.constantFrom(...VENUES), fc.subarray([1, 2, 3, 4]), fc.nat(), addsUp);

test("every seat's chips add up, each save can be read, and only the owner's rounds go on record", () =>
  fc.assert(anyTournament, { numRuns: 2 }));
test('the same holds in many more tournaments', { tags: 'release' }, () =>
  fc.assert(anyTournament, { numRuns: 12 }),
);

test('a code gives these rivals and these cards, in this release and in every later one', () => {
  const { game } = gameInMemory();
  const { challenge } = applyLaunchOptions(game, ['--tournament= LUCKY ']).value.snapshot;
  expect([challenge.company, challenge.firstSeat, game.state.shoe.cards.slice(0, 6).join(' ')])
    .toMatchInlineSnapshot(`
    [
      [
        "mei",
        "vera",
        "doc",
        "lou",
      ],
      0,
      "Kh Td Kc 8d 3s 7h",
    ]
  `);
});

test('no bet and no advice depends on a hidden card', async () => {
  const { game, disk } = opened();
  playRounds(game, 10);
  const seen = async (each) => {
    const analyst = { run: async (job, ...values) => COACH_JOBS[job](...values) };
    const coach = coachHandlers(each, analyst, analyst);
    return [
      each.challenge.seats,
      (await (each.snapshot().view.active ? coach.advice() : coach.betAdvice())).value,
    ];
  };
  const withOtherCards = () => {
    const saved = structuredClone(disk.saved);
    const { shoe, round } = saved.tables.tournament;
    shoe.cards.reverse();
    if (round.phase !== 'over') {
      const other = shoe.cards.findIndex((card) => valueOf(card) === 5);
      round.drawn[round.drawn.indexOf(round.dealer[1])] = shoe.cards[other];
      [round.dealer[1], shoe.cards[other]] = [shoe.cards[other], round.dealer[1]];
    }
    return gameInMemory({}, {}, saved).game;
  };
  expect(await seen(withOtherCards())).toEqual(await seen(game));
  expect(game.play({ type: 'deal' }).snapshot.view.phase).toBe('playing');
  expect(await seen(withOtherCards())).toEqual(await seen(game));
});

test('it goes on after a kill, and after another tournament', () => {
  const { game: before, disk } = opened();
  playRounds(before, 3);
  before.play({ type: 'deal' });
  const { game } = reopened(disk);
  expect(applyLaunchOptions(game, ['--tournament=lucky']).value.snapshot).toEqual(before.snapshot());
  game.openTournament({ ...ALONE_AT, code: 'another' });
  playRounds(game, 1);
  expect(game.openTournament(ALONE_AT).value.snapshot).toEqual(before.snapshot());
  expect(game.progress.tournaments).toHaveLength(2);
});

test('only a game whose cards nobody could know is tallied, and one that is given up is lost', () => {
  const { game } = opened();
  playRounds(game, 12);
  expect(game.progress.tournamentsPlayed).toBe(0);
  game.openTournament({ ...ALONE_AT, code: null });
  const { code } = game.challenge;
  playRounds(game, 1);
  game.newGameAt({ table: 'tournament', practice: false });
  expect(game.challenge.code).not.toBe(code);
  expect(game.progress).toMatchObject({
    tournamentsPlayed: 1,
    tournamentsWon: 0,
    tournaments: [{ rounds: [] }],
  });
});

test('a shut casino, and names that cannot be told apart, are refused', () => {
  const { game } = gameInMemory();
  const refusal = (setUp) => game.openTournament({ ...ALONE_AT, ...setUp }).problem.code;
  expect(
    [
      { venue: 'gold' },
      ...['ANN ', 'mei', 'You', ' \u200b', 'x'.repeat(13)].map((name) => ({ people: { 0: 'Ann', 1: name } })),
    ].map(refusal),
  ).toEqual(['casinoShut', 'namesAlike', 'namesAlike', 'namesAlike', 'noPlayerName', 'playerNameTooLong']);
});

test('the expert has a seat whenever one is free', () => {
  for (const code of 'abcdefgh')
    expect(newTournament(code, 'saloon', { 0: 'A', 1: 'B', 2: 'C', 4: 'D' }).company[2]).toBe(EXPERT);
});

test('a flat bettor wins less than chance would, through the engine', { tags: 'release' }, () => {
  for (const bet of [25, 250]) expect(load('players').winRate(bet, 600)).toBeLessThan(0.2);
});
