import type { Counts } from '../../shared/cards';
import { TIE } from '../../shared/odds';
import type { Rules } from '../../shared/rules';
import { isCharlie, isClosed } from './allowed';
import { minus, plus, sizeOf, without } from './counts';
import { Dealer } from './dealer';
import { HAND_LIMIT, VALUES, withCard, type Hand } from './hands';
import { standingPayoffs } from './payoffs';
import type { Payoffs, Wager } from './wager';

const UNKNOWN = new Array<number>(HAND_LIMIT).fill(NaN);

/**
 * Values the hands that can be drawn from one pool of cards against one dealer's hand.
 *
 * The hole card is as likely to be any card of the pool, so it is dealt after the player's. Where the
 * dealer peeks, deals that give the dealer blackjack count as zero. Dividing a value by `survival`
 * then conditions it on the peek, the player's own draws included.
 */
export class Solver {
  /** Whether any value so far has needed the discards. */
  ranDry = false;

  private readonly dealer: Dealer;
  private readonly payoffs: readonly Payoffs[];
  private readonly wagers: Pick<Wager, 'value'>[];
  private readonly size: number;
  /** The hole card that would make a blackjack, or 0. */
  private readonly blackjackCard: number;
  /** The same card if the dealer has peeked for it, and otherwise 0. */
  private readonly ruledOut: number;
  private readonly stands = UNKNOWN.slice();
  private readonly bests = UNKNOWN.slice();

  /** `pool` is the unseen cards and the player's hand together. A `guide` chooses between hit and stand. */
  constructor(
    readonly rules: Rules,
    private readonly dealerHand: Hand,
    readonly pool: Counts,
    private readonly discards: Counts,
    private readonly guide: Solver | null = null,
  ) {
    this.dealer = Dealer.holding(dealerHand, rules.dealerHitsSoft17);
    this.payoffs = standingPayoffs(rules);
    this.wagers = this.payoffs.map((payoffs) => this.dealer.wagerOn(payoffs));
    this.size = sizeOf(pool);
    const { size, low } = dealerHand;
    this.blackjackCard = size === 1 && (low === 1 || low === 10) ? 11 - low : 0;
    this.ruledOut = rules.dealerPeeks ? this.blackjackCard : 0;
  }

  get up(): number {
    return this.dealerHand.low;
  }

  /** Plays as this solver does, from a pool that has lost some cards to other hands. */
  lacking(value: number, copies: number): Solver {
    return new Solver(this.rules, this.dealerHand, without(this.pool, value, copies), this.discards, this);
  }

  /** The solver for the player's next card: this one, unless only the hole card is left. */
  drawingTo(hand: Hand): Solver {
    if (this.size - hand.size > 1) return this;
    this.ranDry = true;
    const hole = minus(this.pool, hand.counts).indexOf(1) + 1;
    return new Solver(this.rules, withCard(this.dealerHand, hole), plus(this.discards, hand.counts), []);
  }

  chanceOf(hand: Hand, value: number): number {
    return this.left(hand, value) / (this.size - hand.size);
  }

  chanceOfBlackjack(hand: Hand): number {
    return this.blackjackCard === 0 ? 0 : this.chanceOf(hand, this.blackjackCard);
  }

  /** The chance that the round gets past the peek. */
  survival(hand: Hand): number {
    return this.ruledOut === 0 ? 1 : 1 - this.chanceOf(hand, this.ruledOut);
  }

  /** The chance of getting past the peek and then busting on one card, from a shoe that has one. */
  bust(hand: Hand): number {
    const { pool, ruledOut } = this;
    const size = this.size - hand.size;
    const blackjacks = ruledOut === 0 ? 0 : this.left(hand, ruledOut);
    let ways = 0;
    for (let value = 22 - hand.low; value <= 10; value++) {
      const count = (pool[value - 1] ?? 0) - (hand.counts[value - 1] ?? 0);
      ways += count * (size - blackjacks - (value === ruledOut ? 0 : 1));
    }
    return ways / (size * (size - 1));
  }

  /** The expected payoff when the dealer plays out against this hand. */
  playOut(hand: Hand, payoffs: Payoffs, wager = this.dealer.wagerOn(payoffs)): number {
    const size = this.size - hand.size;
    const value = wager.value(this.pool, hand.counts, size);
    if (size >= this.dealer.mostDraws) return value;
    const refill = this.dealer.valueOfRefill(payoffs, minus(this.pool, hand.counts), this.discards);
    this.ranDry ||= refill !== null;
    return value + (refill ?? 0);
  }

  stand(hand: Hand): number {
    const known = this.stands[hand.id] ?? NaN;
    if (!Number.isNaN(known)) return known;
    const place = hand.points > 16 ? hand.points - 16 : 0;
    return (this.stands[hand.id] = isCharlie(this.rules, hand)
      ? this.rules.winPays * this.survival(hand)
      : this.playOut(hand, this.payoffs[place] ?? [], this.wagers[place]));
  }

  hit(hand: Hand): number {
    return this.draw(hand, false, -Infinity);
  }

  double(hand: Hand): number {
    const returned = this.rules.originalBetOnly ? this.chanceOfBlackjack(hand) : 0;
    return 2 * this.draw(hand, true, -Infinity) + returned;
  }

  /** The chance that the dealer has blackjack and that the hand, played on, does not escape it as a Charlie. */
  chanceOfLosingToBlackjack(hand: Hand, playsOn: boolean): number {
    const chance = this.chanceOfBlackjack(hand);
    if (chance === 0 || this.rules.charlie === null || !playsOn) return chance;
    if (isCharlie(this.rules, hand)) return 0;
    if (this.size - hand.size < 2 || !(this.guide ?? this).hits(hand)) return chance;
    return VALUES.reduce((sum, value) => {
      const odds = this.chanceOf(hand, value);
      if (odds === 0) return sum;
      const blackjacks = this.left(hand, this.blackjackCard) - Number(value === this.blackjackCard);
      const busts = hand.low + value > 21;
      return (
        sum +
        odds *
          (busts
            ? blackjacks / (this.size - hand.size - 1)
            : this.chanceOfLosingToBlackjack(withCard(hand, value), true))
      );
    }, 0);
  }

  /** The value of hitting or standing, whichever is chosen. */
  playOn(hand: Hand): number {
    const known = this.bests[hand.id] ?? NaN;
    if (!Number.isNaN(known)) return known;
    if (this.guide) return (this.bests[hand.id] = this.guide.hits(hand) ? this.hit(hand) : this.stand(hand));
    const stand = this.stand(hand);
    const hit = isClosed(this.rules, hand) ? stand : this.draw(hand, false, stand);
    return (this.bests[hand.id] = Math.max(stand, hit));
  }

  private hits(hand: Hand): boolean {
    return this.playOn(hand) > (this.stands[hand.id] ?? NaN) + TIE;
  }

  /** Gives up as soon as the value is sure not to pass `toBeat`, and then returns no more than that. */
  private draw(hand: Hand, thenStand: boolean, toBeat: number): number {
    const { pool, ruledOut } = this;
    const size = this.size - hand.size;
    const blackjacks = ruledOut === 0 ? 0 : this.left(hand, ruledOut);
    if (blackjacks === size) return 0;
    if (size === 1) return this.drawingTo(hand).draw(hand, thenStand, toBeat);
    const { winPays } = this.rules;
    const bust = this.bust(hand);
    // Start as if every card that does not bust were a sure win, and correct that card by card.
    let most = (1 - blackjacks / size - bust) * winPays - bust;
    for (let value = 1; value <= 10 && hand.low + value <= 21 && most > toBeat; value++) {
      const count = (pool[value - 1] ?? 0) - (hand.counts[value - 1] ?? 0);
      if (count === 0) continue;
      const next = withCard(hand, value);
      const sureWin = (winPays * (size - blackjacks - (value === ruledOut ? 0 : 1))) / (size - 1);
      most -= (count / size) * (sureWin - (thenStand ? this.stand(next) : this.playOn(next)));
    }
    return most;
  }

  private left(hand: Hand, value: number): number {
    return (this.pool[value - 1] ?? 0) - (hand.counts[value - 1] ?? 0);
  }
}
