import type { Counts } from '../../shared/cards';
import type { Rules } from '../../shared/rules';
import { chanceOfLikeTen } from './allowed';
import { bestValue } from './best-play';
import { chanceOfDrawing, sizeOf, without } from './counts';
import { twoCardDeals } from './deals';
import { handOf, isTwoCard21, VALUES } from './hands';
import { playValues } from './plays';
import { ImpossibleQuery, pilesOf } from './possible';
import { Solver } from './solver';

function dealValue(solver: Solver, cards: readonly number[]): number {
  const hand = handOf(cards);
  const values = playValues(solver, cards);
  if (isTwoCard21(hand)) return values.stand;
  const alike = hand.low === 20 ? chanceOfLikeTen(solver.rules, 1) : 1;
  const played = alike * bestValue(values) + (1 - alike) * bestValue({ ...values, split: null });
  const lostToPeek = 1 - solver.survival(hand);
  return played - lostToPeek;
}

/** The expected winnings of a round per unit bet, with the best play and no insurance. */
export function analyseRound(rules: Rules, given?: Counts): number {
  const { unseen, discards } = pilesOf(rules, [], given);
  if (sizeOf(unseen) < 4) throw new ImpossibleQuery('unseen must hold at least the four cards of a deal');
  let value = 0;
  for (const up of VALUES) {
    const upChance = chanceOfDrawing(unseen, [up]);
    if (upChance === 0) continue;
    const solver = new Solver(rules, handOf([up]), without(unseen, up), discards);
    // High cards first: their short analyses show the compiler every path before the long ones start.
    for (const { cards, chance } of twoCardDeals(solver.pool).reverse())
      value += upChance * chance * dealValue(solver, cards);
  }
  return value;
}
