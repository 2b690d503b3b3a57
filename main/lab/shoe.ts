import { RANKS } from '../../shared/cards';
import { imbalanceOf, isBalanced, startingCount, type Tags } from '../../shared/counting';
import { cutCardAt, shoeSize, type Rules } from '../../shared/rules';
import { Random } from './random';

/** How many cards are shuffled at a time, once the cut card is passed. */
const FEW = 8;
/** More than the cards that any round can add by shuffling others back in. */
const SPARE = 1024;

/**
 * The cards in the order that they are dealt, with the count after each. Only those that will be dealt are
 * shuffled. When the shoe runs dry, the cards that are shuffled back in are added at its end.
 */
export class Shoe {
  readonly cards: Uint8Array;
  /** Twice the running count, with this many cards seen. Doubling makes halves whole. */
  readonly running: Int32Array;
  /** Doubled too, and by rank. */
  readonly tags: Int32Array;
  readonly cut: number;
  /** The cards before this place are shuffled. */
  ready = 0;
  end = 0;
  private readonly size: number;
  private readonly imbalance: number;
  private readonly balanced: boolean;
  private readonly random = new Random();

  constructor(rules: Rules, tags: Tags) {
    this.size = shoeSize(rules);
    this.cut = cutCardAt(rules);
    this.cards = new Uint8Array(this.size + SPARE);
    this.running = new Int32Array(this.size + SPARE);
    this.running[0] = 2 * startingCount(tags, rules.decks);
    this.tags = Int32Array.from(RANKS, (_, rank) => 2 * (tags[Math.min(rank, 9)] ?? 0));
    this.imbalance = 2 * imbalanceOf(tags);
    this.balanced = isBalanced(tags);
  }

  /** The shoes that follow depend on these two numbers alone. */
  start(seed: number, stream: number): void {
    this.random.start(seed, stream);
    for (let place = 0; place < this.size; place++) this.cards[place] = place % RANKS.length;
  }

  shuffle(): void {
    this.ready = 0;
    this.end = this.size;
    this.shuffleTo(this.cut + FEW, this.running[0] as number);
  }

  /** What bets and plays go by, given twice the running count. */
  count(running: number, unseen: number): number {
    return this.balanced ? Math.floor((running * 26) / unseen) : running >> 1;
  }

  /** Makes more cards ready. The shoe must not be dry. */
  shuffleMore(): void {
    this.shuffleTo(this.ready + FEW, this.running[this.ready] as number);
  }

  /** Shuffles in the cards of earlier rounds, which are those before `place`. Gives whether there were any. */
  takeDiscards(place: number): boolean {
    if (this.end > this.size || place === 0) return false;
    this.cards.copyWithin(this.end, 0, place);
    this.add(place);
    return true;
  }

  /** Shuffles in every card but those `kept`. */
  takeAllBut(kept: number[]): void {
    const left = RANKS.map(
      (_, rank) => this.size / RANKS.length - kept.filter((card) => card === rank).length,
    );
    const taken = left.flatMap((copies, rank) => new Array<number>(copies).fill(rank));
    this.cards.set(taken, this.end);
    this.add(taken.length);
  }

  private add(length: number): void {
    let running = this.imbalance;
    for (const end = this.end + length; this.end < end; this.end++)
      running -= this.tags[this.cards[this.end] as number] as number;
    this.shuffleTo(this.ready + FEW, running);
  }

  /** Fisher-Yates, from the front. */
  private shuffleTo(wanted: number, count: number): void {
    const { cards, running, tags, random, end } = this;
    const last = Math.min(wanted, end);
    for (let place = this.ready; place < last; place++) {
      const other = place + random.below(end - place);
      const card = cards[other] as number;
      cards[other] = cards[place] as number;
      cards[place] = card;
      count = (count + (tags[card] as number)) | 0;
      running[place + 1] = count;
    }
    this.ready = last;
  }
}
