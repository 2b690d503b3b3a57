import { RANKS } from '../../shared/cards';
import type { LabSetUp } from '../../shared/lab';
import { SEATS } from '../../shared/seats';
import { dealerStates, DRAWING, type DealerStates } from './dealer-states';
import { ROW, SPLIT_FULLY, SPLIT_ONCE, UNSPLIT, type HandStates } from './hand-states';
import {
  DEALER_BLACKJACK,
  DEALER_ENDS,
  DOUBLED,
  LATER,
  payoutTable,
  SURRENDERED,
  UNIT,
  waitingTable,
} from './payouts';
import { Shoe } from './shoe';
import { DOUBLE, HIT, SPLIT, SURRENDER, type Playbook, type Strategy } from './strategy';

const MOST_HANDS = 4;

/** Plays rounds as the engine does, from tables and with no allocation. */
export class Table {
  readonly shoe: Shoe;
  /** The place of the next card. */
  place = 0;
  private readonly hands: HandStates;
  private readonly states: number;
  private readonly player: Playbook;
  private readonly others: Playbook;
  private readonly dealer: DealerStates;
  private readonly payouts: Int8Array;
  private readonly waits: Uint8Array;
  private readonly seats: number;
  private readonly peeks: boolean;
  private readonly mostHands: number;
  /** The first two cards of each hand that is not finished, with the one in play on top. */
  private readonly stack = new Uint8Array(2 * (SEATS + MOST_HANDS));
  private height = 0;
  /** Those of the seat that played last. */
  private readonly outcomes = new Uint8Array(MOST_HANDS);
  private up = 0;
  private hole = 0;
  private roundBegan = 0;
  private turnBegan = 0;
  private dealerPlays = 0;

  constructor({ rules, tags, others }: Pick<LabSetUp, 'rules' | 'tags' | 'others'>, strategy: Strategy) {
    this.shoe = new Shoe(rules, tags);
    this.hands = strategy.hands;
    this.states = strategy.hands.outcomes.length;
    this.player = strategy.player;
    this.others = strategy.others;
    this.dealer = dealerStates(rules);
    this.payouts = payoutTable(rules);
    this.waits = waitingTable(rules);
    this.seats = others + 1;
    this.peeks = rules.dealerPeeks;
    this.mostHands = rules.maxSplitHands;
  }

  shuffle(): void {
    this.shoe.shuffle();
    this.place = 0;
  }

  isShuffleDue(): boolean {
    return this.place >= this.shoe.cut;
  }

  /** Between rounds. */
  count(): number {
    const { shoe, place } = this;
    return shoe.count(shoe.running[place] as number, shoe.end - place);
  }

  /** Gives the player's winnings, in tenths of the bet. */
  playRound(): number {
    const { stack, seats, outcomes, player } = this;
    this.roundBegan = this.place;
    this.height = 2 * seats;
    for (let at = 2 * seats - 2; at >= 0; at -= 2) stack[at] = this.draw();
    this.up = this.draw();
    for (let at = 2 * seats - 1; at >= 0; at -= 2) stack[at] = this.draw();
    this.hole = this.draw();
    let dealer = this.dealer.opening[this.up * ROW + this.hole] as number;
    let net = 0;
    if (this.up === 0 && player.insures[this.step(player)] === 1)
      net = dealer === DEALER_BLACKJACK ? UNIT : -UNIT / 2;
    let hands = 1;
    if (dealer === DEALER_BLACKJACK && this.peeks)
      outcomes[0] = this.hands.outcomes[this.opening(UNSPLIT, 0)] as number;
    else {
      this.dealerPlays = 0;
      for (let seat = 1; seat < seats; seat++) this.playSeat(this.others);
      hands = this.playSeat(player);
      this.turnBegan = this.place;
      if (this.dealerPlays === 1)
        while (dealer >= DRAWING) dealer = this.dealer.next[dealer * ROW + this.draw()] as number;
    }
    const end = dealer < DRAWING ? dealer : 0;
    for (let hand = 0; hand < hands; hand++)
      net += this.payouts[(outcomes[hand] as number) * DEALER_ENDS + end] as number;
    return net;
  }

  private opening(standing: number, at: number): number {
    const { stack } = this;
    return this.hands.opening[
      (standing * ROW + (stack[at] as number)) * ROW + (stack[at + 1] as number)
    ] as number;
  }

  /** Which of a playbook's counts holds now, with the hole card unseen. */
  private step({ lowest, insures }: Playbook): number {
    if (insures.length === 1) return 0;
    const { shoe, place } = this;
    const running = (shoe.running[place] as number) - (shoe.tags[this.hole] as number);
    return Math.max(Math.min(shoe.count(running, shoe.end - place + 1) - lowest, insures.length - 1), 0);
  }

  private choose(book: Playbook, state: number): number {
    return book.plays[(this.step(book) * RANKS.length + this.up) * this.states + state] as number;
  }

  /** Plays the hand on top of the stack, and any that are split from it. Gives how many that made. */
  private playSeat(book: Playbook): number {
    const { stack } = this;
    const { next, outcomes } = this.hands;
    let hands = 1;
    for (let done = 0; done < hands;) {
      const top = this.height - 2;
      this.turnBegan = this.place;
      let state = this.opening(
        hands === 1 ? UNSPLIT : hands < this.mostHands ? SPLIT_ONCE : SPLIT_FULLY,
        top,
      );
      let play = this.choose(book, state);
      if (play === SPLIT) {
        const first = this.draw();
        const second = this.draw();
        stack[top + 2] = stack[top] as number;
        stack[top + 3] = first;
        stack[top] = stack[top + 1] as number;
        stack[top + 1] = second;
        this.height += 2;
        hands++;
        continue;
      }
      while (play === HIT) {
        state = next[state * ROW + this.draw()] as number;
        play = this.choose(book, state);
      }
      let outcome = outcomes[state] as number;
      if (play === DOUBLE)
        outcome = (outcomes[next[state * ROW + this.draw()] as number] as number) + DOUBLED;
      else if (play === SURRENDER) outcome = SURRENDERED;
      this.dealerPlays |= this.waits[outcome] as number;
      this.outcomes[done] = done === 0 ? outcome : outcome + LATER;
      done++;
      this.height = top;
    }
    return hands;
  }

  private draw(): number {
    if (this.place === this.shoe.ready) this.findCards();
    return this.shoe.cards[this.place++] as number;
  }

  /** A dry shoe takes the discards. With every card on the table, it takes those of the finished hands. */
  private findCards(): void {
    const { shoe } = this;
    if (shoe.ready < shoe.end) shoe.shuffleMore();
    else if (!shoe.takeDiscards(this.roundBegan)) {
      const drawn = shoe.cards.subarray(this.turnBegan, this.place);
      shoe.takeAllBut([this.up, this.hole, ...this.stack.subarray(0, this.height), ...drawn]);
    }
  }
}
