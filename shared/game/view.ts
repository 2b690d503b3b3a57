import type { Card, Total } from './cards';
import type { Cents, Chip } from './money';
import type { HandResult, Move, Phase, Place, Refusal } from './play';
import { shoeSize, type Rules } from './rules';
import type { Seating } from './seats';

export interface HandView {
  /** Its name among its player's hands, which it keeps. A hand that is split off takes the next number that is free. */
  number: number;
  cards: Card[];
  total: Total;
  blackjack: boolean;
  stake: Cents;
  doubled: boolean;
  /** Known at once for a bust, a Charlie or a surrender, and otherwise when the round is settled. */
  result: HandResult | null;
}

export interface SeatView {
  player: number;
  /** It belongs to the person that the view is for. */
  own: boolean;
  /** The opening bet or, before the deal, what is on its line. */
  bet: Cents;
  hands: HandView[];
}

interface DealerView {
  /** The cards that are face up. */
  cards: Card[];
  total: Total;
  holeDown: boolean;
}

/** All that the player may know of a table: never the hole card or the order of the shoe. */
export interface TableView {
  /** The person that it is for, whose turn it is. */
  player: number;
  phase: Phase;
  /** The rules in force, which a round in progress keeps even if its table is edited. */
  rules: Rules;
  bankroll: Cents;
  /** All stakes together, insurance included, less what is already lost. Nothing is at stake once the round is over. */
  bet: Cents;
  /** On the first hand that is being bet on. */
  lastBet: Cents;
  /** All that Deal would stake, once a round is over and if it can. */
  sameAgain: Cents | null;
  /** The hand that bets go on, counted from 0, or null for all. */
  spot: number | null;
  /** For the next deal. */
  seating: Seating;

  dealer: DealerView;
  /** From the left. */
  seats: SeatView[];
  active: Place | null;
  /** Offered while the phase is `insurance`, and bought after it. `net` is known once it is decided. */
  insurance: { cost: Cents; net: Cents | null } | null;
  /** The round's winnings without the stakes, once it is over. */
  net: Cents | null;
  cardsLeft: number;
  /** Too little is left for the smallest bet. */
  broke: boolean;
  /** Why each command would be refused now, or null where it is legal. */
  refusals: Record<Move | 'setBet', Refusal | null>;
  chipRefusals: Record<Chip, Refusal | null>;
}

type Seated = Pick<TableView, 'seats'>;

export const ownHands = ({ seats }: Seated): HandView[] =>
  seats.flatMap(({ own, hands }) => (own ? hands : []));

export const ownBets = ({ seats }: Seated): Cents[] => seats.flatMap(({ own, bet }) => (own ? bet : []));

/** While the turn is passing, the seats are the next person's before the rest of the view is. */
export const ownPlayer = ({ seats }: Seated): number => seats.find(({ own }) => own)?.player ?? 0;

export const otherSeats = ({ seats }: Seated): SeatView[] => seats.filter(({ own }) => !own);

export const isOwn = ({ seats }: Seated, at: Place | 'dealer'): boolean =>
  at !== 'dealer' && seats[at.seat]?.own === true;

/** Which of the person's own hands is at a place, counting from 0. */
export const ownIndex = ({ seats }: Seated, { seat, hand }: Place): number =>
  ownHands({ seats: seats.slice(0, seat) }).length + hand;

export const activeIndex = (view: Pick<TableView, 'seats' | 'active'>): number | null =>
  view.active && ownIndex(view, view.active);

export const handInPlay = ({ seats, active }: Pick<TableView, 'seats' | 'active'>): HandView | undefined =>
  active ? seats[active.seat]?.hands[active.hand] : undefined;

/** What the dealer has taken so far: the stakes of bust hands, half of surrendered ones, and lost insurance. */
export const lostSoFar = (view: Pick<TableView, 'seats' | 'insurance'>): Cents =>
  [view.insurance, ...ownHands(view).map(({ result }) => result)].reduce(
    (lost, each) => lost - Math.min(each?.net ?? 0, 0),
    0,
  );

/** The hand worth telling friends about: a blackjack or Charlie in a round that came out ahead. */
export const shareableHand = (view: TableView): HandView | undefined =>
  (view.net ?? 0) > 0
    ? ownHands(view).find(({ result }) => result?.outcome === 'blackjack' || result?.outcome === 'charlie')
    : undefined;

/** How much of the shoe is in the discard tray, from 0 to 1. */
export function shareDiscarded({ rules, cardsLeft, dealer, seats }: TableView): number {
  const onTable =
    dealer.cards.length +
    Number(dealer.holeDown) +
    seats.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards)).length;
  return Math.max(1 - (cardsLeft + onTable) / shoeSize(rules), 0);
}
