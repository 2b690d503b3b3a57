import { moneyWords } from '../../shared/catalogue/amounts';
import { cardName, rankName } from '../../shared/catalogue/cards';
import { chained, listOf, type Sentence } from '../../shared/catalogue/joining';
import { playerName } from '../../shared/catalogue/names';
import { t, type Amount } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { valueOf, type Card } from '../../shared/game/cards';
import type { Cents } from '../../shared/game/money';
import { hidesTotals, type Snapshot } from '../../shared/game/snapshot';
import { handInPlay, otherSeats, ownBets, ownHands, type HandView } from '../../shared/game/view';
import { ranksOf } from '../terms/play';

const ENDS = ['bust', 'charlie', 'surrender'] as const;

/** How a hand stands, for the catalogue to choose by. */
const endOf = ({
  blackjack,
  result,
  total,
}: HandView): { end: (typeof ENDS)[number] | 'blackjack' | 'soft' | 'hard'; points: number } => ({
  end: blackjack
    ? 'blackjack'
    : (ENDS.find((end) => end === result?.outcome) ?? (total.soft ? 'soft' : 'hard')),
  points: total.points,
});

/** The words for cards and money, at the player's chosen length. */
export class Phrases {
  readonly isBrief: boolean;
  readonly isFull: boolean;
  readonly hidesTotals: boolean;
  readonly hands: HandView[];

  constructor(private readonly snapshot: Snapshot) {
    this.isBrief = snapshot.settings.verbosity === 'brief';
    this.isFull = snapshot.settings.verbosity === 'full';
    this.hidesTotals = hidesTotals(snapshot);
    this.hands = ownHands(snapshot.view);
  }

  money(amount: Cents): Amount {
    return moneyWords(amount, this.snapshot.currency);
  }

  amounts(amounts: readonly Cents[]): Words {
    return listOf(
      'conjunction',
      amounts.map((amount) => this.money(amount)),
    );
  }

  cards(cards: readonly Card[]): string {
    return ranksOf(cards, this.isFull ? cardName : rankName);
  }

  /** A hand that is the player's only one has no number. */
  numberOf(hand: HandView): number {
    return this.hands.length > 1 ? hand.number : 0;
  }

  /** Even the brief length names a pair, since it may be split. */
  heldInPlay(hand: HandView): string {
    const [value = 10, ...rest] = hand.cards.map(valueOf);
    const isPair = value < 10 && rest.every((each) => each === value);
    return this.isBrief && isPair && !this.hidesTotals
      ? t('narration-pair', { value, points: hand.total.points })
      : this.held(hand);
  }

  /** The hand in play, among several. "Of 4" would mislead where the numbers are not in the order of play. */
  get nowHand(): string {
    const { hands } = this;
    const hand = handInPlay(this.snapshot.view);
    const isBrief = this.isBrief || hands.some(({ number }, index) => number !== index + 1);
    return hand
      ? t('narration-now-hand', {
          hand: hand.number,
          hands: hands.length,
          held: this.heldInPlay(hand),
          isBrief,
        })
      : '';
  }

  /** "16", "soft 17" or "26, bust". */
  total(hand: HandView): string {
    return this.hidesTotals ? this.cardsAndTotal(hand) : t('narration-total', endOf(hand));
  }

  /** "King and 6, total 16". */
  cardsAndTotal(hand: HandView, cards = hand.cards): string {
    if (this.hidesTotals)
      return t('narration-cards-alone', { end: endOf(hand).end, cards: this.cards(cards) });
    return t('narration-cards-and-total', {
      ...endOf(hand),
      cards: this.cards(cards),
      isBrief: this.isBrief,
    });
  }

  /** At the brief length the cards go unsaid. */
  held(hand: HandView): string {
    return this.isBrief ? this.total(hand) : this.cardsAndTotal(hand);
  }

  /** "You have 16", or "Hand 2 had 16". */
  holds(hand: HandView, held: string, { isPast = false, isDoubled = false } = {}): string {
    return t('narration-holds', { hand: this.numberOf(hand), held, isPast, isDoubled });
  }

  get bet(): Words {
    const { view } = this.snapshot;
    const { phase, bet, seating, spot } = view;
    const bets = ownBets(view);
    if (phase === 'betting' && bet > 0 && spot !== null)
      return t('narration-bet-on-spot', { amount: this.money(bets[spot] ?? 0), spot: spot + 1 });
    if (phase === 'betting' && new Set(bets).size > 1)
      return t('narration-bets', { amounts: this.amounts(bets) });
    const spots = phase === 'betting' ? seating.spots : 1;
    return bet === 0
      ? t('narration-no-bet')
      : t('narration-bet', { amount: this.money(bet / spots), spots, isBrief: this.isBrief });
  }

  /** What the other players hold, seat by seat. */
  others(withCards: boolean, seats = otherSeats(this.snapshot.view)): string[] {
    const link = (first: string, second: string): string =>
      t(withCards ? 'narration-and-then' : 'common-and', { first, second });
    return seats.flatMap(({ player, hands }) => {
      const held = chained(
        hands.map((hand) => (withCards ? this.cardsAndTotal(hand) : this.total(hand))),
        link,
      );
      return held
        ? t(hands.length > 1 ? 'narration-other-split' : 'narration-other-holds', {
            name: playerName(this.snapshot.table.purse, player),
            held,
          })
        : [];
    });
  }

  dealerShows(isBrief = this.isBrief): string {
    return t('narration-dealer-shows', {
      card: this.cards(this.snapshot.view.dealer.cards.slice(0, 1)),
      isBrief,
    });
  }

  get insuranceQuestion(): Sentence {
    const { phase, insurance } = this.snapshot.view;
    return (
      phase === 'insurance' &&
      t('narration-insurance-question', { cost: this.money(insurance?.cost ?? 0), isBrief: this.isBrief })
    );
  }

  get bankroll(): Words {
    return t('narration-bankroll', { amount: this.money(this.snapshot.view.bankroll) });
  }
}
