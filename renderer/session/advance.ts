import { totalOf, type Card } from '../../shared/cards';
import type { Cents } from '../../shared/money';
import type { Action, GameEvent, Refusal } from '../../shared/play';
import { shoeSize } from '../../shared/rules';
import type { HandView, TableView } from '../../shared/view';

const handOf = (cards: Card[], stake: Cents): HandView => ({
  cards,
  total: totalOf(cards),
  stake,
  doubled: false,
  result: null,
});

const dealerOf = (cards: Card[], holeDown: boolean): TableView['dealer'] => ({
  cards,
  total: totalOf(cards),
  holeDown,
});

const withHand = (
  view: TableView,
  index: number,
  change: (hand: HandView) => Partial<HandView>,
): TableView => ({
  ...view,
  hands: view.hands.map((hand, at) => (at === index ? { ...hand, ...change(hand) } : hand)),
});

const staking = (view: TableView, amount: Cents): TableView => ({
  ...view,
  bankroll: view.bankroll - amount,
  bet: view.bet + amount,
});

function afterAction(view: TableView, action: Action, index: number, end: TableView): TableView {
  const { cards = [], stake = 0 } = view.hands[index] ?? {};
  switch (action) {
    case 'insure':
      return { ...staking(view, view.insurance?.cost ?? 0), phase: 'playing' };
    case 'decline':
      return { ...view, phase: 'playing', insurance: null };
    case 'double':
      return withHand(staking(view, stake), index, () => ({ stake: 2 * stake, doubled: true }));
    case 'split': {
      const halves = cards.map((card) => handOf([card], stake));
      return { ...staking(view, stake), hands: view.hands.toSpliced(index, 1, ...halves) };
    }
    case 'surrender':
      return withHand(view, index, () => ({ result: end.hands[index]?.result }));
    default:
      return view;
  }
}

function afterCard(view: TableView, hand: number | 'dealer', card: Card): TableView {
  const drawn = { ...view, cardsLeft: view.cardsLeft - 1 };
  return hand === 'dealer'
    ? { ...drawn, dealer: dealerOf([...view.dealer.cards, card], view.dealer.holeDown) }
    : withHand(drawn, hand, ({ cards }) => ({ cards: [...cards, card], total: totalOf([...cards, card]) }));
}

function cardsOnTable({ dealer, hands }: TableView): number {
  return hands.reduce(
    (count, { cards }) => count + cards.length,
    dealer.cards.length + Number(dealer.holeDown),
  );
}

/**
 * The table one event later. It knows no rules: what an event does not carry, such as a hand's result, it takes
 * from `end`, the view that all the events lead to, and only when that event makes it known.
 */
export function advance(view: TableView, event: GameEvent, end: TableView): TableView {
  switch (event.type) {
    case 'bet':
      return staking(view, event.change);
    case 'gift':
      return { ...view, bankroll: view.bankroll + event.amount, broke: false };
    case 'cleared':
      return {
        ...view,
        phase: 'betting',
        hands: [],
        dealer: dealerOf([], false),
        insurance: null,
        net: null,
      };
    case 'dealt':
      return { ...view, phase: 'playing', hands: [handOf([], view.bet)], activeHand: 0, lastBet: view.bet };
    case 'card':
      return afterCard(view, event.hand, event.card);
    case 'holeDealt':
      return { ...view, cardsLeft: view.cardsLeft - 1, dealer: { ...view.dealer, holeDown: true } };
    case 'insuranceOffered':
      return { ...view, phase: 'insurance', insurance: end.insurance };
    case 'peeked':
      return { ...view, insurance: end.insurance };
    case 'acted':
      return afterAction(view, event.action, event.hand, end);
    case 'closed':
      return event.why === 'bust' || event.why === 'charlie'
        ? withHand(view, event.hand, () => ({ result: end.hands[event.hand]?.result }))
        : view;
    case 'turn':
      return { ...view, activeHand: event.hand };
    case 'holeTurned':
      return { ...view, activeHand: null, dealer: dealerOf(end.dealer.cards.slice(0, 2), false) };
    case 'settled': {
      const { hands, insurance, net, broke } = end;
      const bankroll = view.bankroll + view.bet + (net ?? 0);
      return { ...view, phase: 'over', bet: 0, hands, insurance, net, broke, bankroll };
    }
    case 'shuffled':
      return event.discardsOnly
        ? { ...view, cardsLeft: shoeSize(view.rules) - cardsOnTable(view) }
        : { ...view, rules: end.rules, cardsLeft: shoeSize(end.rules) };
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
