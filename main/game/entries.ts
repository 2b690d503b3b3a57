import type { Method } from '../../shared/coach';
import type { Currency } from '../../shared/money';
import type { Table } from '../../shared/tables';
import { outcomeOf, roundNet } from '../engine/settlement';
import { moneyHeld, type Step, type TableState } from '../engine/state';
import type { NewEntry, StartEntry } from '../storage/entry';

export const startEntry = (table: string, state: TableState, why: StartEntry['why']): NewEntry => ({
  type: 'start',
  table,
  why,
  money: moneyHeld(state),
});

/** What the record keeps of a step: its gifts, and the round if it settled one. */
export function entriesOf(
  table: Table,
  currency: Currency,
  method: Method,
  { state, events }: Step,
): NewEntry[] {
  const { round } = state;
  return events.flatMap((event): NewEntry[] => {
    if (event.type === 'gift') return [{ ...event, table: table.id }];
    if (event.type !== 'settled' || !round) return [];
    const { rules, bet, spots, insurance, othersPlays, dealer, drawn, decisions } = round;
    const hands = round.hands.map((hand) => ({
      spot: hand.spot,
      cards: hand.cards,
      stake: hand.stake,
      outcome: outcomeOf(round, hand),
    }));
    const place = { table: table.id, tableName: table.name, currency };
    const others = round.others.map(({ spot, cards }) => ({ spot, cards }));
    const play = { rules, bet, spots, insurance, hands, others, othersPlays, dealer, drawn, decisions };
    return [
      {
        type: 'round',
        ...place,
        ...play,
        basis: { method, shoe: round.shoe },
        net: roundNet(round),
        money: moneyHeld(state),
      },
    ];
  });
}
