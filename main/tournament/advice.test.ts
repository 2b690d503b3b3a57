import { expect, test } from 'vitest';
import { USUAL_RULES, VEGAS } from '../../shared/game/tables';
import { playForAim } from '../../shared/maths/goal';
import { sum } from '../../shared/maths/sum';
import { newTable, step } from '../engine/engine';
import { seededRandom } from '../engine/seeded';
import { seatNet } from '../engine/settlement';
import { viewOf } from '../engine/view';
import { byTheChart } from '../game/testing-challenges';
import { newSeat } from '../odds/aim';
import { chartPlay } from '../odds/chart-play';
import { fullShoe, without } from '../odds/counts';
import { adviseTournamentBet, chancesFrom, errorOf } from './bets';
import { tournamentAim } from './plays';
import { samplerFor } from './simulation';

/** The last round, with the person at the last seat. Money is in dollars. */
const lastRound = (chips, bets) => ({
  rivals: ['slim', 'doc', 'lou', 'mei', null],
  chips: chips.map((each) => 100 * each),
  bets: bets.map((each) => 100 * each),
  habits: [5_00, 25_00, 5_00, 10_00, 0],
  firstSeat: 0,
  roundsLeft: 1,
});

test('a leader who bets last covers both the win and the loss', () => {
  const { bet, chance, error } = adviseTournamentBet(
    USUAL_RULES,
    lastRound([0, 0, 0, 300, 320], [0, 0, 0, 100, 0]),
    4,
  );
  expect(bet).toSatisfy((cents) => cents > 80_00 && cents < 120_00);
  // The classic figure for this is about four in five, a little less for a rival's doubles and blackjacks.
  expect(chance).toSatisfy((value) => value > 0.7 && value < 0.85);
  expect(error).toSatisfy((value) => value > 0 && value < 0.005);
});

test('a player who cannot be caught is sure to win', () => {
  expect(adviseTournamentBet(USUAL_RULES, lastRound([20, 0, 0, 0, 400], [20, 0, 0, 0, 0]), 4)).toMatchObject({
    chance: 1,
    error: 0,
  });
});

test('a hand that loses the tournament by winning once is doubled', () => {
  const out = { ...newSeat([], 0), hands: [] };
  const aim = tournamentAim({
    rules: USUAL_RULES,
    up: 6,
    unseen: without(fullShoe(USUAL_RULES), 6),
    field: lastRound([0, 0, 0, 300, 200], [0, 0, 0, 5, 60]),
    seats: [out, out, out, newSeat([10, 10], 9), newSeat([10, 3], 2)],
    seat: 4,
    allowed: ['hit', 'stand', 'double'],
  });
  expect([playForAim(aim, 'stand'), aim.chances.stand, aim.chances.double > 0.25]).toEqual([
    'double',
    0,
    true,
  ]);
});

test('the stated error is that of the scatter between seeds', () => {
  const field = { ...lastRound([250, 200, 300, 260, 270], [0, 0, 0, 0, 0]), roundsLeft: 2 };
  const chances = Array.from(
    { length: 400 },
    (_, seed) => chancesFrom(USUAL_RULES, field, 200, seed * 1e7)[4],
  );
  const mean = sum(chances) / 400;
  const scatter = Math.sqrt(sum(chances.map((chance) => (chance - mean) ** 2)) / 399);
  expect((2 * scatter) / errorOf(mean, 200)).toSatisfy((ratio) => ratio > 0.88 && ratio < 1.12);
});

test("the sampler's rounds win, lose and go together as the engine's do", { tags: 'release' }, () => {
  const [random, sampler, rounds] = [seededRandom(3), samplerFor(USUAL_RULES), 15_000];
  let state = newTable(USUAL_RULES, 1e9, random, { spots: 1, others: 1 });
  const dealt = () => {
    for (let command = { type: 'setBet', amount: 5_00 }; ; command = byTheChart(viewOf(state, VEGAS.purse))) {
      const next = step(state, command, VEGAS.purse, random, chartPlay);
      state = next.state;
      if (next.events.some(({ type }) => type === 'settled'))
        return state.round.seats.map((seat) => seatNet(state.round, seat));
    }
  };
  const sampled = () =>
    sampler.playOut(lastRound([99, 99, 99, 99, 99], [5, 5, 5, 5, 5]), random).map((chips) => chips - 99_00);
  const shares = (round) => {
    const counts = Array(9).fill(0);
    for (let count = 0; count < rounds; count++) {
      const [one, other] = round().map(Math.sign);
      counts[3 * one + other + 4] += 1 / rounds;
    }
    return counts;
  };
  const real = shares(dealt);
  shares(sampled).forEach((share, kind) => expect(Math.abs(share - real[kind])).toBeLessThan(0.016));
});
