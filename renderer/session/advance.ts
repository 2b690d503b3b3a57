import { isNatural, totalOf, type Card } from '../../shared/game/cards';
import type { Cents } from '../../shared/game/money';
import type { Place, Refusal } from '../../shared/game/play';
import { shoeSize } from '../../shared/game/rules';
import { isOwn, lostSoFar, type HandView, type SeatView, type TableView } from '../../shared/game/view';
import { returnOf, type Beat } from './beats';

const handOf = (cards: Card[], stake: Cents, number: number): HandView => ({
  number,
  cards,
  total: totalOf(cards),
  blackjack: false,
  stake,
  doubled: false,
  result: null,
});

/** Puts any number of hands in the place of one. */
const withHand = (
  view: TableView,
  at: Place,
  change: (hand: HandView) => HandView | HandView[],
): TableView => ({
  ...view,
  seats: view.seats.map((seat, index) =>
    index === at.seat
      ? { ...seat, hands: seat.hands.flatMap((hand, each) => (each === at.hand ? change(hand) : hand)) }
      : seat,
  ),
});

const withTotals = (seat: SeatView): SeatView => ({
  ...seat,
  hands: seat.hands.map((hand) => ({
    ...hand,
    total: totalOf(hand.cards),
    blackjack: seat.hands.length === 1 && isNatural(hand.cards),
  })),
});

const staking = (view: TableView, amount: Cents): TableView => ({
  ...view,
  bankroll: view.bankroll - amount,
  bet: view.bet + amount,
});

/** What a beat has lost leaves the bet line at once. */
const swept = (before: TableView, after: TableView): TableView => ({
  ...after,
  bet: after.bet + lostSoFar(before) - lostSoFar(after),
});

function afterAction(before: TableView, { action, at, stake }: Extract<Beat, { type: 'acted' }>): TableView {
  const view = staking(before, isOwn(before, at) ? stake : 0);
  const handsHeld = view.seats
    .filter(({ player }) => player === view.seats[at.seat]?.player)
    .flatMap(({ hands }) => hands).length;
  if (action === 'insure') return { ...view, phase: 'playing' };
  if (action === 'decline') return { ...view, phase: 'playing', insurance: null };
  if (action === 'double')
    return withHand(view, at, (hand) => ({ ...hand, stake: hand.stake + stake, doubled: true }));
  if (action !== 'split') return view;
  const split = withHand(view, at, ({ cards, number }) =>
    cards.map((card, index) => handOf([card], stake, index === 0 ? number : handsHeld + 1)),
  );
  // The computer's hands are only numbered as they lie.
  const seats = split.seats.map((seat, index) =>
    index === at.seat && !seat.own
      ? { ...seat, hands: seat.hands.map((hand, place) => ({ ...hand, number: place + 1 })) }
      : seat,
  );
  return { ...split, seats };
}

function afterCard(view: TableView, at: Place | 'dealer', card: Card): TableView {
  const drawn = { ...view, cardsLeft: Math.max(view.cardsLeft - 1, 0) };
  return at === 'dealer'
    ? { ...drawn, dealer: { ...view.dealer, cards: [...view.dealer.cards, card] } }
    : withHand(drawn, at, (hand) => ({ ...hand, cards: [...hand.cards, card] }));
}

const cardsShown = ({ dealer, seats }: TableView): number =>
  [dealer, ...seats.flatMap(({ hands }) => hands)].flatMap(({ cards }) => cards).length +
  Number(dealer.holeDown);

const emptySeats = ({ seats }: TableView): SeatView[] => seats.map((seat) => ({ ...seat, hands: [] }));

/**
 * The table one beat later. What a beat does not carry, such as a hand's result against the dealer, it takes
 * from `end`, the view that all the events lead to, and only when that beat makes it known.
 */
export function advance(view: TableView, beat: Beat, end: TableView): TableView {
  switch (beat.type) {
    case 'bet':
      return { ...staking(view, beat.change), seats: emptySeats(end) };
    case 'gift':
      return {
        ...view,
        bankroll: view.bankroll + beat.amount,
        broke: false,
        sameAgain: view.phase === 'over' ? end.sameAgain : null,
      };
    case 'cleared': {
      const dealer = { cards: [], total: totalOf([]), holeDown: false };
      return {
        ...view,
        phase: 'betting',
        seats: emptySeats(end),
        dealer,
        insurance: null,
        net: null,
        sameAgain: null,
      };
    }
    case 'seated':
      return {
        ...view,
        seating: end.seating,
        seats: end.seats,
        sameAgain: end.sameAgain,
        spot: end.spot,
        lastBet: end.lastBet,
      };
    case 'dealt': {
      const seats = end.seats.map((seat) => ({
        ...seat,
        hands: seat.bet > 0 ? [handOf([], seat.bet, seat.hands[0]?.number ?? 1)] : [],
      }));
      const active = { seat: seats.findIndex(({ own }) => own), hand: 0 };
      return { ...view, phase: 'playing', seats, active, lastBet: end.lastBet, spot: null };
    }
    case 'card':
      return afterCard(view, beat.at, beat.card);
    case 'holeDealt':
      return { ...view, cardsLeft: view.cardsLeft - 1, dealer: { ...view.dealer, holeDown: true } };
    case 'insuranceOffered':
      return { ...view, phase: 'insurance', insurance: end.insurance };
    case 'acted':
      return afterAction(view, beat);
    case 'closed':
      return swept(
        view,
        withHand(view, beat.at, (hand) => ({ ...hand, result: beat.result })),
      );
    case 'turn':
      return swept(view, { ...view, active: beat.at, insurance: end.insurance });
    case 'holeTurned':
      return {
        ...view,
        active: null,
        dealer: { ...view.dealer, cards: end.dealer.cards.slice(0, 2), holeDown: false },
      };
    case 'counted':
      return {
        ...view,
        dealer: { ...view.dealer, total: totalOf(view.dealer.cards) },
        seats: view.seats.map(withTotals),
      };
    case 'decided':
      return { ...view, seats: end.seats, insurance: end.insurance };
    case 'paid':
      return { ...view, bet: Math.min(view.bet, returnOf(end)) };
    case 'collected':
      return { ...view, bet: 0 };
    case 'settled':
      return {
        ...view,
        phase: 'over',
        bet: 0,
        net: end.net,
        sameAgain: end.sameAgain,
        broke: end.broke,
        // Where people share the table, it may be another's turn by now.
        bankroll: view.player === end.player ? view.bankroll + returnOf(end) : end.bankroll,
      };
    case 'shuffled':
      return beat.discardsOnly
        ? { ...view, cardsLeft: shoeSize(view.rules) - cardsShown(view) }
        : { ...view, rules: end.rules, cardsLeft: shoeSize(end.rules) };
    case 'spotChosen':
      return { ...view, spot: end.spot, lastBet: end.lastBet };
    case 'reward':
    case 'peeked':
    case 'lifted':
    case 'cleanedOut':
    case 'riffled':
    case 'ended':
    case 'scored':
    case 'trophy':
      return view;
  }
}

const allDealing = <Name extends PropertyKey>(refusals: Record<Name, unknown>): Record<Name, Refusal> =>
  Object.fromEntries(Object.keys(refusals).map((name) => [name, { code: 'dealing' }])) as Record<
    Name,
    Refusal
  >;

/** With every button dimmed, since a lit one would tell what is coming. */
export const dimmed = (view: TableView): TableView => ({
  ...view,
  refusals: allDealing(view.refusals),
  chipRefusals: allDealing(view.chipRefusals),
});
