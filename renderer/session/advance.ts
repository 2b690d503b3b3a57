import { totalOf, type Card } from '../../shared/cards';
import type { Cents } from '../../shared/money';
import type { Action, Refusal } from '../../shared/play';
import { shoeSize } from '../../shared/rules';
import type { HandView, TableView } from '../../shared/view';
import { stakesIn, type Beat } from './beats';

const handOf = (cards: Card[], stake: Cents): HandView => ({
  cards,
  total: totalOf(cards),
  stake,
  doubled: false,
  result: null,
});

const counted = <Held extends { cards: Card[] }>(held: Held): Held => ({
  ...held,
  total: totalOf(held.cards),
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
    ? { ...drawn, dealer: { ...view.dealer, cards: [...view.dealer.cards, card] } }
    : withHand(drawn, hand, ({ cards }) => ({ cards: [...cards, card] }));
}

function cardsOnTable({ dealer, hands }: TableView): number {
  return hands.reduce(
    (count, { cards }) => count + cards.length,
    dealer.cards.length + Number(dealer.holeDown),
  );
}

/**
 * The table one beat later. It knows no rules: what a beat does not carry, such as a hand's result, it takes
 * from `end`, the view that all the events lead to, and only when that beat makes it known.
 */
export function advance(view: TableView, beat: Beat, end: TableView): TableView {
  switch (beat.type) {
    case 'bet':
      return staking(view, beat.change);
    case 'gift':
      return { ...view, bankroll: view.bankroll + beat.amount, broke: false };
    case 'cleared':
      return {
        ...view,
        phase: 'betting',
        hands: [],
        dealer: { cards: [], total: totalOf([]), holeDown: false },
        insurance: null,
        net: null,
      };
    case 'dealt':
      return { ...view, phase: 'playing', hands: [handOf([], view.bet)], activeHand: 0, lastBet: view.bet };
    case 'card':
      return afterCard(view, beat.hand, beat.card);
    case 'holeDealt':
      return { ...view, cardsLeft: view.cardsLeft - 1, dealer: { ...view.dealer, holeDown: true } };
    case 'insuranceOffered':
      return { ...view, phase: 'insurance', insurance: end.insurance };
    case 'acted':
      return afterAction(view, beat.action, beat.hand, end);
    case 'closed':
      return beat.why === 'bust' || beat.why === 'charlie'
        ? withHand(view, beat.hand, () => ({ result: end.hands[beat.hand]?.result }))
        : view;
    case 'turn':
      return { ...view, activeHand: beat.hand, insurance: end.insurance };
    case 'holeTurned':
      return {
        ...view,
        activeHand: null,
        dealer: { ...view.dealer, cards: end.dealer.cards.slice(0, 2), holeDown: false },
      };
    case 'counted':
      return { ...view, dealer: counted(view.dealer), hands: view.hands.map(counted) };
    case 'decided':
      return { ...view, hands: end.hands, insurance: end.insurance };
    case 'paid':
      return { ...view, bet: view.bet + Math.min(end.net ?? 0, 0) };
    case 'collected':
      return { ...view, bet: 0 };
    case 'settled': {
      const { net, broke } = end;
      return {
        ...view,
        phase: 'over',
        bet: 0,
        net,
        broke,
        bankroll: view.bankroll + stakesIn(end) + (net ?? 0),
      };
    }
    case 'shuffled':
      return beat.discardsOnly
        ? { ...view, cardsLeft: shoeSize(view.rules) - cardsOnTable(view) }
        : { ...view, rules: end.rules, cardsLeft: shoeSize(end.rules) };
    default:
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
