import type { Card } from '../../shared/cards';
import { allCards } from './shoe';
import { cardsOnTable, everyHand, insuranceCost, openRound, type TableState } from './state';

const sameCards = (these: readonly Card[], those: readonly Card[]): boolean =>
  these.length === those.length && these.toSorted().join() === those.toSorted().join();

/** Whether a state of the right shape is also one that play can go on from, with every card accounted for. */
export function isSound(state: TableState): boolean {
  const round = openRound(state);
  const onTable = round ? cardsOnTable(round) : [];
  const dealt = round ? [...round.dealer, ...everyHand(round).flatMap(({ cards }) => cards)] : [];
  return (
    sameCards([...state.shoe.cards, ...state.shoe.discards, ...onTable], allCards(state.rules)) &&
    (!state.round || state.line.length === 0) &&
    (!round || (round.active < round.hands.length && sameCards(round.drawn, dealt))) &&
    (round?.phase !== 'insurance' || state.bankroll >= insuranceCost(round))
  );
}
