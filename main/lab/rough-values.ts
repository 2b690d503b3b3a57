// What each point of a round is roughly worth, with every card in sight and an endless shoe. See luck.ts.
import { valueOf } from '../../shared/game/cards';
import { PLAYS } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import { dealerStates, DRAWING } from './dealer-states';
import { ROW, SPLIT_FULLY } from './hand-states';
import {
  DEALER_BLACKJACK,
  DEALER_CODES,
  DOUBLED,
  INSURANCE_LOSES,
  INSURANCE_WINS,
  OUTCOME_CODES,
  payoutTable,
  SURRENDERED,
  UNIT,
} from './payouts';
import { DOUBLE, HIT, SPLIT, SURRENDER, type Strategy } from './strategy';

/** A row has a value for each next card, from an ace to a ten. */
export const CARDS = 10;
/** The dealer's first two cards. */
export const PAIRS = CARDS * CARDS;
/** Values are whole numbers of this part of a payout's unit. */
export const FINE = 64;

const MOST_STRIDES = 32;
const RANGE = Array.from({ length: CARDS }, (_, card) => card);

/** Each table is a run of rows in `values`, and its field here is where it starts. */
export interface RoughValues {
  values: Int16Array;
  /** Of a round, per unit bet. */
  edge: number;
  /** The deal: one row; by the first card; by that and the up card; by the stride, those and the second card. */
  first: number;
  up: number;
  second: number;
  hole: number;
  /** The first play depends on the count, and so does the worth of the hole card. So many steps of the playbook share a table. */
  stride: number;
  insurance: number;
  /** By the hand's state and the dealer's pair. */
  hit: number;
  double: number;
  /** By the seat's standing, the card that was split off and the dealer's pair. */
  split: number;
  /** By the hand's outcome and the dealer's state, less `DRAWING`. */
  dealer: number;
}

function averageOver(value: (card: number) => number): number {
  let total = 3 * value(CARDS - 1);
  for (let card = 0; card < CARDS; card++) total += value(card);
  return total / 13;
}

/** Works out each of `size` values once. */
function tabled(size: number, work: (at: number) => number): (at: number) => number {
  const known = new Float64Array(size).fill(NaN);
  return (at) => (Number.isNaN(known[at]) ? (known[at] = work(at)) : (known[at] as number));
}

/** The player is taken to play as at this `count`. */
export function roughValues(rules: Rules, { hands, player }: Strategy, count: number): RoughValues {
  const { opening, next, outcomes } = hands;
  const [dealer, payouts] = [dealerStates(rules), payoutTable(rules)];
  const steps = player.insures.length;
  const step = Math.max(Math.min(count - player.lowest, steps - 1), 0);
  const dealerOf = (pair: number): number =>
    dealer.opening[Math.floor(pair / CARDS) * ROW + (pair % CARDS)] as number;
  const after = (state: number, card: number): number => next[state * ROW + card] as number;
  const opened = (standing: number, first: number, second: number): number =>
    opening[(standing * ROW + first) * ROW + second] as number;

  const settled: (at: number) => number = tabled(OUTCOME_CODES * 2 * DRAWING, (at) => {
    const [outcome, state] = [Math.floor(at / (2 * DRAWING)), at % (2 * DRAWING)];
    if (state < DRAWING) return payouts[outcome * DEALER_CODES + state] as number;
    return averageOver((card) => afterDealersDraw(outcome, state, card));
  });
  const standing = (outcome: number, state: number): number => settled(outcome * 2 * DRAWING + state);
  const afterDealersDraw = (outcome: number, state: number, card: number): number =>
    standing(outcome, dealer.next[state * ROW + card] as number);
  const afterDouble = (state: number, pair: number, card: number): number =>
    standing((outcomes[after(state, card)] as number) + DOUBLED, dealerOf(pair));

  const afterPlay: (at: number) => number = tabled(outcomes.length * PAIRS * PLAYS.length, (at) => {
    const [play, both] = [at % PLAYS.length, Math.floor(at / PLAYS.length)];
    const [state, pair] = [Math.floor(both / PAIRS), both % PAIRS];
    if (play === HIT) return averageOver((card) => held(after(state, card), pair));
    if (play === DOUBLE) return averageOver((card) => afterDouble(state, pair, card));
    if (play !== SPLIT)
      return standing(play === SURRENDER ? SURRENDERED : (outcomes[state] as number), dealerOf(pair));
    const first = valueOf(hands.samples[state]?.cards[0] ?? 'As') - 1;
    return 2 * averageOver((card) => held(opened(SPLIT_FULLY, first, card), pair));
  });
  function held(state: number, pair: number, at = step): number {
    const play = player.plays[(state * ROW + Math.floor(pair / CARDS)) * steps + at] as number;
    return afterPlay((state * PAIRS + pair) * PLAYS.length + play);
  }

  function dealt(first: number, up: number, second: number, hole: number, at = step): number {
    const state = opened(0, first, second);
    const pair = up * CARDS + hole;
    const isOver = rules.dealerPeeks && dealerOf(pair) === DEALER_BLACKJACK;
    return isOver ? standing(outcomes[state] as number, DEALER_BLACKJACK) : held(state, pair, at);
  }
  const beforeHole = (first: number, up: number, second: number): number =>
    averageOver((hole) => dealt(first, up, second, hole));
  const beforeSecond = (first: number, up: number): number =>
    averageOver((second) => beforeHole(first, up, second));

  const values: number[] = [];
  function table(
    outer: number,
    inner: number,
    value: (one: number, other: number, card: number) => number,
  ): number {
    const start = values.length;
    for (let one = 0; one < outer; one++)
      for (let other = 0; other < inner; other++)
        for (const card of RANGE) values.push(Math.round(FINE * value(one, other, card)));
    return start;
  }
  const stride = Math.ceil(steps / MOST_STRIDES);
  const starts = {
    first: table(1, 1, (_, __, first) => averageOver((up) => beforeSecond(first, up))),
    up: table(1, CARDS, (_, first, up) => beforeSecond(first, up)),
    second: table(CARDS, CARDS, beforeHole),
    hole: table(Math.ceil(steps / stride) * CARDS, PAIRS, (one, other, hole) =>
      dealt(one % CARDS, Math.floor(other / CARDS), other % CARDS, hole, stride * Math.floor(one / CARDS)),
    ),
    stride,
    insurance: table(1, 1, (_, __, hole) => (hole === CARDS - 1 ? INSURANCE_WINS : INSURANCE_LOSES)),
    hit: table(outcomes.length, PAIRS, (state, pair, card) => held(after(state, card), pair)),
    double: table(outcomes.length, PAIRS, afterDouble),
    split: table((SPLIT_FULLY + 1) * CARDS, PAIRS, (both, pair, card) =>
      held(opened(Math.floor(both / CARDS), both % CARDS, card), pair),
    ),
    dealer: table(OUTCOME_CODES, DRAWING, (outcome, state, card) =>
      afterDealersDraw(outcome, state + DRAWING, card),
    ),
  };
  return {
    values: Int16Array.from(values),
    edge: averageOver((first) => values[first] ?? 0) / FINE / UNIT,
    ...starts,
  };
}
