import { LAST_ROUNDS } from '../../shared/career/tournament';
import { DOLLAR, type Cents } from '../../shared/game/money';
import type { Rules } from '../../shared/game/rules';
import type { TournamentBet } from '../../shared/maths/goal';
import { seededRandom } from '../engine/seeded';
import { legalBet, rivalsBet, type Field } from './rivals';
import { copyOfField, samplerFor, shareOfWin } from './simulation';

/** The seeds are fixed, so the same question gets the same answer. The chance has its own, or the best bet's luck would flatter it. */
const SEEDS = { sifting: 1, choosing: 2, chance: 3 };

/** How many rounds are played for each bet in a first look, then for each of the best few, and then for the chance. */
const ROUNDS_PLAYED = { sifting: 4000, choosing: 24_000, chance: 120_000 };
const FINALISTS = 4;

/** Two standard errors, which hold the true figure 19 times in 20. */
export const errorOf = (chance: number, trials: number): number =>
  2 * Math.sqrt((chance * (1 - chance)) / trials);

/** Each seat's chance of winning. */
export function chancesFrom(rules: Rules, field: Field, trials: number, seed = SEEDS.chance): number[] {
  const [sampler, random] = [samplerFor(rules), seededRandom(seed)];
  const wins = field.chips.map(() => 0);
  for (let trial = 0; trial < trials; trial++) {
    const chips = sampler.playOut(copyOfField(field), random);
    for (let seat = 0; seat < wins.length; seat++) wins[seat] = (wins[seat] ?? 0) + shareOfWin(chips, seat);
  }
  return wins.map((won) => won / trials);
}

/** Even steps, and the bets that just pass, or just stay ahead of, what another seat may end with. */
function betsToTry(field: Field, seat: number): Cents[] {
  const mine = field.chips[seat] ?? 0;
  const theirs = field.chips.flatMap((chips, other) =>
    other === seat ? [] : [-1, 0, 1].map((times) => chips + times * (field.bets[other] ?? 0)),
  );
  const close = theirs.map((chips) =>
    chips >= mine ? chips - mine + 1 : DOLLAR * (Math.ceil((mine - chips) / DOLLAR) - 1),
  );
  const steps = Array.from({ length: 9 }, (_, step) => DOLLAR * Math.floor((step * mine) / 8 / DOLLAR));
  return [...new Set([rivalsBet(field, seat), ...steps, ...close].map((bet) => legalBet(bet, mine)))];
}

const withBet = (field: Field, seat: number, bet: Cents): Field => ({
  ...field,
  bets: field.bets.with(seat, bet),
});

export function bestTournamentBet(rules: Rules, field: Field, seat: number): Cents {
  if (field.roundsLeft > LAST_ROUNDS) return rivalsBet(field, seat);
  const bestFirst = (bets: Cents[], stage: 'sifting' | 'choosing'): Cents[] =>
    bets
      .map((bet) => {
        const trials = Math.ceil(ROUNDS_PLAYED[stage] / field.roundsLeft);
        return {
          bet,
          chance: chancesFrom(rules, withBet(field, seat, bet), trials, SEEDS[stage])[seat] ?? 0,
        };
      })
      .sort((a, b) => b.chance - a.chance)
      .map(({ bet }) => bet);
  return bestFirst(bestFirst(betsToTry(field, seat), 'sifting').slice(0, FINALISTS), 'choosing')[0] ?? 0;
}

export function adviseTournamentBet(rules: Rules, field: Field, seat: number): TournamentBet {
  const bet = bestTournamentBet(rules, field, seat);
  const trials = Math.ceil(ROUNDS_PLAYED.chance / field.roundsLeft);
  const chance = chancesFrom(rules, withBet(field, seat, bet), trials)[seat] ?? 0;
  return { kind: 'tournament', bet, chance, error: errorOf(chance, trials) };
}
