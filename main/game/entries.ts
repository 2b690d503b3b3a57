import { isOnRecord, type Challenge } from '../../shared/career/challenges';
import { valueOf } from '../../shared/game/cards';
import type { Cents, Currency } from '../../shared/game/money';
import { regularAt } from '../../shared/game/regulars';
import type { Table } from '../../shared/game/tables';
import type { Method } from '../../shared/maths/coach';
import { fairCountsOfShoe } from '../../shared/maths/counting';
import { betAtTable } from '../../shared/maths/plan';
import type { Betting } from '../../shared/maths/ramp';
import { sum } from '../../shared/maths/sum';
import { insuranceBought, moneyHeld, stakeOn } from '../engine/funds';
import { ownersPart } from '../engine/owners-part';
import { handsOf, inOrder, OWNER, seatsOf } from '../engine/seating';
import { finalResult, roundNet } from '../engine/settlement';
import type { Round, Step, TableState } from '../engine/state';
import type { NewEntry, RoundEntry, StartEntry } from '../storage/entry';
import { UsualStakes } from './usual-stakes';

export const startEntry = (table: string, state: TableState, why: StartEntry['why']): NewEntry => ({
  type: 'start',
  table,
  why,
  money: moneyHeld(state),
});

/** `others` are the players who had hands, in the order of play. The record numbers them so, from 1. */
function challengeFacts(
  challenge: Challenge | null,
  order: number[],
  others: number[],
): Partial<Pick<RoundEntry, 'code' | 'tableName' | 'seatsBefore' | 'sitters'>> {
  // Not in the catalogue: it goes on record.
  if (challenge?.kind === 'deal') return { code: challenge.code, tableName: `Deal ${challenge.code}` };
  if (challenge?.kind !== 'tournament') return {};
  const people = others.flatMap((player, index) => {
    const name = challenge.people[player];
    return name === undefined ? [] : [[index + 1, name] as const];
  });
  const company = others.map((player) => regularAt(challenge, player));
  return {
    code: challenge.code,
    seatsBefore: order.indexOf(OWNER),
    sitters: { company, people: Object.fromEntries(people) },
  };
}

/** A round needs only the indices for its own up card. */
function methodIn({ dealer: [up] }: Round, { known, ...method }: Method): Method {
  return known
    ? { ...method, known: { ...known, indices: known.indices.filter((index) => index.up === valueOf(up)) } }
    : method;
}

/** Where the count was a close call, it is the bet that the player made, if that was one of the fair ones. */
function plannedStake(
  { shoe }: Round,
  { tags, reckoning }: Method,
  betting: Betting,
  { purse }: Table,
  bets: Cents[],
  money: Cents,
): Cents {
  const fair = fairCountsOfShoe(tags, shoe, reckoning).map(
    (count) => bets.length * betAtTable(betting, count, purse, money, bets.length),
  );
  return fair.find((stake) => stake === sum(bets)) ?? fair[0] ?? 0;
}

/** What the record keeps of a step: its gifts, and the round if it settled one. `betting` is what its bets are judged by. */
export function entriesOf(
  table: Table,
  currency: Currency,
  method: Method,
  { state, events }: Step,
  challenge: Challenge | null = null,
  betting: Betting | null = null,
  usualStakes = new UsualStakes(),
): NewEntry[] {
  const { round } = state;
  return events.flatMap((event): NewEntry[] => {
    if (event.type === 'gift') return [{ ...event, table: table.id }];
    if (event.type !== 'settled' || !round || handsOf(round).length === 0 || !isOnRecord(table.id)) return [];
    const seats = seatsOf(round, OWNER);
    const hands = seats.flatMap((seat, spot) =>
      seat.hands.map((hand) => ({
        spot,
        cards: hand.cards,
        stake: stakeOn(seat, hand),
        outcome: finalResult(round, hand).outcome,
      })),
    );
    const order = inOrder(round).filter(({ bet }) => bet > 0);
    const company = order.filter(({ player }) => player !== OWNER);
    const others = company.flatMap((seat, spot) => seat.hands.map(({ cards }) => ({ spot, cards })));
    const { bets, ...part } = ownersPart(round);
    const insurance = insuranceBought(round);
    const usual = usualStakes.note(table.id, round, sum(bets.bySpot));
    const place = { table: table.id, tableName: table.name, currency };
    const play = {
      ...part,
      bet: bets.bySpot[0] ?? 0,
      spots: seats.length,
      insurance,
      hands,
      others,
      othersPlays: round.policyPlays,
      drawn: round.drawn,
    };
    return [
      {
        type: 'round',
        ...place,
        ...play,
        ...challengeFacts(
          challenge,
          order.map(({ player }) => player),
          company.map(({ player }) => player),
        ),
        basis: {
          method: methodIn(round, method),
          shoe: round.shoe,
          ...(usual !== sum(bets.bySpot) && { usual }),
          ...(betting && {
            planned: plannedStake(
              round,
              method,
              betting,
              table,
              bets.bySpot,
              moneyHeld(state) - roundNet(round),
            ),
          }),
        },
        net: roundNet(round),
        money: moneyHeld(state),
      },
    ];
  });
}
