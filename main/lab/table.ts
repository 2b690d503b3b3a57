// Plays rounds as the engine does, from tables and with no allocation. The tables are constants of a closure,
// and not fields of an object, because the compiler then builds their addresses and lengths into the code.
// A `| 0` tells it that a number is a small integer.
import type { Rules } from '../../shared/game/rules';
import { SEATS } from '../../shared/game/seats';
import { dealerStates, DRAWING } from './dealer-states';
import { ROW, SPLIT_FULLY, SPLIT_ONCE } from './hand-states';
import type { Luck } from './luck';
import {
  DEALER_BLACKJACK,
  DEALER_BUST,
  DEALER_CODES,
  DOUBLED,
  INSURANCE_LOSES,
  INSURANCE_WINS,
  LATER,
  payoutTable,
  SURRENDERED,
  waitingTable,
} from './payouts';
import type { SimulatedShoe } from './shoe';
import { DOUBLE, HIT, SPLIT, SURRENDER, type Strategy } from './strategy';

const MOST_HANDS = 4;
/** In place of an outcome: the hand is to be split. */
const SPLITS = 255;
/** In place of a result: the round went past the cards that were ready. More are now, and it must begin again. */
const SHORT = -10_000;

export interface SimulatedTable {
  shuffle: () => void;
  /** How many cards have been dealt since. */
  dealt: () => number;
  /** Gives the winnings of all the player's `hands`, in tenths of the bet on one. With none, they sit out. */
  playRound: (hands: number) => number;
}

export function newSimulatedTable(
  rules: Rules,
  others: number,
  strategy: Strategy,
  shoe: SimulatedShoe,
  luck: Luck,
): SimulatedTable {
  const { cards, countInPlay } = shoe;
  const { rewind, deal, hit, double, split, dealerDraws } = luck;
  const { opening, next, outcomes } = strategy.hands;
  const { plays, insures, lowest } = strategy.player;
  const othersPlays = strategy.others.plays;
  const { opening: dealerOpening, next: dealerNext } = dealerStates(rules);
  const [payouts, waits] = [payoutTable(rules), waitingTable(rules)];
  const { dealerPeeks, maxSplitHands } = rules;
  const steps = insures.length;

  /** The first two cards of each unfinished hand of a split, with the one in play on top. */
  const stack = new Uint8Array(2 * MOST_HANDS);
  /** The outcomes of the player's finished hands. */
  const owned = new Int32Array(SEATS * MOST_HANDS);
  let ownedCount = 0;
  /** 1 once a hand makes the dealer play. */
  let waiting = 0;
  /** A pass of the deal: a card for each seat, then one for the dealer. */
  let pass = 0;
  let place = 0;
  let ready = 0;

  const stepAt = (at: number, hole: number): number =>
    steps === 1 ? 0 : Math.max(Math.min(countInPlay(at, hole) - lowest, steps - 1), 0);

  /** Gives its outcome. */
  function playHand(state: number, up: number, hole: number, mine: boolean): number {
    for (let at = place | 0; ; at++) {
      const cell = state * ROW + up;
      const play = mine ? plays[cell * steps + stepAt(at, hole)] : othersPlays[cell];
      if (play === HIT) {
        if (mine) hit(at, state);
        state = next[state * ROW + (cards[at] as number)] as number;
        continue;
      }
      if (play === DOUBLE) {
        if (mine) double(at, state);
        place = at + 1;
        return (outcomes[next[state * ROW + (cards[at] as number)] as number] as number) + DOUBLED;
      }
      place = at;
      return play === SPLIT ? SPLITS : play === SURRENDER ? SURRENDERED : (outcomes[state] as number);
    }
  }

  function finish(outcome: number, mine: boolean): void {
    waiting |= waits[outcome] as number;
    if (mine) owned[ownedCount++] = outcome;
  }

  /** Not finished are the dealer, the seats from `seat` on, `height` cards of the stack and the draws since `turn`. */
  function runShort(began: number, seat: number, height: number, turn: number): number {
    rewind(began);
    ready = shoe.extend(began, () => [
      ...cards.subarray(began + seat, began + pass),
      ...cards.subarray(began + pass + seat, began + 2 * pass),
      ...stack.subarray(0, height),
      ...cards.subarray(turn, ready),
    ]);
    place = began;
    return SHORT;
  }

  /** Gives how many hands the seat ends with. */
  function playSplit(began: number, seat: number, up: number, hole: number, mine: boolean): number {
    stack[0] = cards[began + seat] as number;
    stack[1] = cards[began + pass + seat] as number;
    let hands = 1;
    let done = 0;
    for (let top = 0, outcome = SPLITS, standing = 0; top >= 0;) {
      if (outcome === SPLITS) {
        if (place + 2 > ready) return runShort(began, seat + 1, top + 2, place);
        standing = ++hands < maxSplitHands ? SPLIT_ONCE : SPLIT_FULLY;
        if (mine) split(place, standing, stack[top] as number);
        if (mine) split(place + 1, standing, stack[top + 1] as number);
        stack[top + 2] = stack[top] as number;
        stack[top + 3] = cards[place++] as number;
        stack[top] = stack[top + 1] as number;
        stack[top + 1] = cards[place++] as number;
        top += 2;
      }
      const turn = place;
      const state = opening[
        (standing * ROW + (stack[top] as number)) * ROW + (stack[top + 1] as number)
      ] as number;
      outcome = playHand(state, up, hole, mine);
      if (place > ready) return runShort(began, seat + 1, top + 2, turn);
      if (outcome === SPLITS) continue;
      finish(done++ === 0 ? outcome : outcome + LATER, mine);
      top -= 2;
    }
    return hands;
  }

  const openingOf = (first: number): number =>
    opening[(cards[first] as number) * ROW + (cards[first + pass] as number)] as number;

  /** Gives the dealer's end. If no hand is waiting, no payout depends on the draws, and they stay in the shoe. */
  function playDealer(state: number): number {
    if (waiting === 0) return state < DRAWING ? state : DEALER_BUST;
    let at = place | 0;
    for (; state >= DRAWING; at++) {
      for (let hand = 0; hand < ownedCount; hand++) dealerDraws(at, state, owned[hand] as number);
      state = dealerNext[state * ROW + (cards[at] as number)] as number;
    }
    place = at;
    return state;
  }

  /** Cards are taken with no check that they are ready, but for one at the end of each turn. */
  function tryRound(hands: number): number {
    const began = place | 0;
    // With nobody else at the table, a stand-in plays for a player who sits out.
    const seats = (others + hands) | 0 || 1;
    const firstOwn = (seats - hands) | 0;
    pass = seats + 1;
    const up = cards[began + pass - 1] as number;
    const hole = cards[began + 2 * pass - 1] as number;
    const dealer = dealerOpening[up * ROW + hole] as number;
    const isOver = dealer === DEALER_BLACKJACK && dealerPeeks;
    place = began + 2 * pass;
    if (place > ready) return runShort(began, 0, 0, place);
    const step = stepAt(place, hole);
    const isInsured = up === 0 && insures[step] === 1;
    deal(began, firstOwn, pass, step, isInsured);
    ownedCount = waiting = 0;

    for (let seat = 0; seat < seats; seat++) {
      const turn = place;
      const mine = seat >= firstOwn;
      const state = openingOf(began + seat);
      const outcome = isOver ? (outcomes[state] as number) : playHand(state, up, hole, mine);
      if (place > ready) return runShort(began, seat, 0, turn);
      if (outcome !== SPLITS) finish(outcome, mine);
      else if (playSplit(began, seat, up, hole, mine) === SHORT) return SHORT;
    }

    const turn = place;
    const end = playDealer(dealer);
    if (place > ready) return runShort(began, seats, 0, turn);
    let net = isInsured ? hands * (dealer === DEALER_BLACKJACK ? INSURANCE_WINS : INSURANCE_LOSES) : 0;
    for (let hand = 0; hand < ownedCount; hand++)
      net += payouts[(owned[hand] as number) * DEALER_CODES + end] as number;
    return net;
  }

  return {
    shuffle() {
      place = 0;
      rewind(0);
      ready = shoe.shuffle();
    },
    dealt: () => place,
    playRound(hands) {
      for (;;) {
        const net = tryRound(hands);
        if (net !== SHORT) return net;
      }
    },
  };
}
