import { RANKS } from '../../shared/game/cards';
import { cutCardAt, shoeSize, type Rules } from '../../shared/game/rules';
import {
  cardsJudged,
  EXACTLY,
  imbalanceOf,
  isBalanced,
  startingCount,
  type Tags,
} from '../../shared/maths/counting';
import { newRandom } from './random';

/** How many cards are shuffled at a time, once the cut card is passed. */
const FEW = 12;
/** More than the cards that any round can add by shuffling others back in. */
const SPARE = 1024;
/** Lifts any count above zero, where dropping a fraction rounds down. */
const LIFT = 0x4000;
/** Too small to pass for a count's fraction, but enough to undo rounding. */
const NUDGE = 1e-6;

/**
 * The cards in the order that they are dealt. Only those that are likely to be dealt are shuffled. When the shoe
 * runs dry, the cards that are shuffled back in are added at its end.
 */
export interface SimulatedShoe {
  cards: Uint8Array;
  /** The shoes that follow depend on these two numbers alone. */
  start: (seed: number, stream: number) => void;
  /** Begins a shoe. Gives how many of its cards are ready. */
  shuffle: () => number;
  /**
   * Gives how many are ready after finding more. A dry shoe takes the discards, which are the cards before
   * `roundBegan`. If they are gone too, it takes every card but those `kept`.
   */
  extend: (roundBegan: number, kept: () => number[]) => number;
  /** With the cards before `place` seen. */
  runningAt: (place: number) => number;
  /** What a bet goes by, with the cards before `place` seen. */
  countAt: (place: number) => number;
  /** What a play goes by: the same, but with the hole card unseen. */
  countInPlay: (place: number, hole: number) => number;
}

export function newShoe(rules: Rules, system: Tags, { deckStep, rounding } = EXACTLY): SimulatedShoe {
  const [size, cut, balanced] = [shoeSize(rules), cutCardAt(rules), isBalanced(system)];
  const { start, pick, picks } = newRandom(size + SPARE);
  const cards = new Uint8Array(size + SPARE);
  // Tags and running counts are doubled, to make halves whole. A shorter array would be slower to read, because V8
  // keeps one of 64 bytes or fewer where it may be moved.
  const tags = Int32Array.from({ length: 32 }, (_, rank) => 2 * (system[Math.min(rank, 9)] ?? 0));
  const fresh = (2 * startingCount(system, rules.decks)) | 0;
  const imbalance = (2 * imbalanceOf(system)) | 0;
  /** By how many cards have been dealt: the running count, and what makes it the count while one is still unseen. */
  const running = new Int32Array(size + SPARE).fill(fresh);
  const scales = new Float64Array(size + SPARE);
  let ready = 0;
  let end = size;

  function setScales(from: number): void {
    for (let dealt = from + 1; dealt <= end; dealt++)
      scales[dealt] = balanced ? 26 / cardsJudged(end - dealt + 1, deckStep) : 0.5;
  }

  /** Fisher-Yates, from the front. `before` is the running count with none of the new cards seen. */
  function shuffleTo(wanted: number, before: number): number {
    const last = Math.min(wanted, end) | 0;
    pick(ready, last, end);
    for (let place = ready | 0, count = before | 0; place < last;) {
      const other = (place + (picks[place] as number)) | 0;
      const card = cards[other] as number;
      cards[other] = cards[place] as number;
      cards[place++] = card;
      count = (count + (tags[card] as number)) | 0;
      running[place] = count;
    }
    return (ready = last);
  }

  function allBut(kept: number[]): number[] {
    const left = RANKS.map((_, rank) => size / RANKS.length - kept.filter((card) => card === rank).length);
    return left.flatMap((copies, rank) => new Array<number>(copies).fill(rank));
  }

  function extend(roundBegan: number, kept: () => number[]): number {
    if (ready < end) return shuffleTo(ready + FEW, running[ready] as number);
    if (end === size && roundBegan > 0) {
      cards.copyWithin(end, 0, roundBegan);
      end += roundBegan;
    } else {
      const gathered = allBut(kept());
      cards.set(gathered, end);
      end += gathered.length;
    }
    setScales(ready);
    let count = imbalance;
    for (let place = ready; place < end; place++) count -= tags[cards[place] as number] as number;
    return shuffleTo(ready + FEW, count);
  }

  const lift = LIFT + NUDGE + (balanced && rounding === 'nearest' ? 0.5 : 0);
  const liftBelowZero = balanced && rounding === 'truncate' ? 1 - 2 * NUDGE : 0;
  // By arithmetic, since the sign of a count cannot be foreseen.
  const scaled = (count: number, dealt: number): number =>
    ((count * (scales[dealt] as number) + lift + (count >>> 31) * liftBelowZero) | 0) - LIFT;

  setScales(0);
  return {
    cards,
    start(seed, stream) {
      start(seed, stream);
      for (let place = 0; place < size; place++) cards[place] = place % RANKS.length;
    },
    shuffle() {
      ready = 0;
      end = size;
      return shuffleTo(cut + FEW, fresh);
    },
    extend,
    runningAt: (place) => (running[place] as number) / 2,
    countAt: (place) => scaled(running[place] as number, place + 1),
    countInPlay: (place, hole) => scaled((running[place] as number) - (tags[hole] as number), place),
  };
}
