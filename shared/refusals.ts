import { formatMoney, type Currency } from './money';
import type { Refusal } from './play';
import { figure } from './words';

export function refusalText(refusal: Refusal, currency: Currency): string {
  const money = (amount: number): string => formatMoney(amount, currency);
  switch (refusal.code) {
    case 'funds':
      return `You need ${money(refusal.need)} ${refusal.purpose === 'bet' ? 'for that bet' : `to ${refusal.purpose}`} and have ${money(refusal.have)}.`;
    case 'enoughChips':
      return `Free chips are for when you hold less than ${money(refusal.below)}.`;
    case 'doubleTotal':
      return `This table doubles only on a hard ${refusal.totals === '9-11' ? '9 or 10 or 11' : '10 or 11'}.`;
    case 'splitLimit':
      return refusal.hands === 1
        ? 'This table has no splitting.'
        : `This table splits a bet to ${refusal.hands} hands at most.`;
    case 'firstTwoCards':
      return `You can ${refusal.play} only on your first two cards.`;
    case 'recordBacklog':
      return `Play is paused, because ${figure(refusal.rounds)} rounds are waiting to be written to your hand history. It goes on as soon as they can be.`;
    case 'overLimit':
      return `The table limit is ${money(refusal.limit)}.`;
    case 'underMinimum':
      return `The smallest bet at this table is ${money(refusal.limit)}.`;
    case 'flatBet':
      return `Every bet here is ${money(refusal.limit)}, so just deal.`;
    case 'fundsForSpots':
      return `You need ${money(refusal.need)} for that bet on ${refusal.spots} hands, and have ${money(refusal.have)}. Seats, in the Table menu, lets you play fewer.`;
    case 'badBet':
      return `A bet is a whole amount of ${money(100)} or more.`;
    default:
      return FIXED[refusal.code];
  }
}

const FIXED = {
  dealing: 'The dealer is at work.',
  roundInPlay: 'Finish this hand first.',
  insuranceFirst: 'First, insurance: yes or no?',
  noHand: 'You have no cards yet. Bet, then deal.',
  roundOver: 'This round is over.',
  tableClear: 'The table is already clear.',
  noBet: 'There is no bet on the line.',
  noLastBet: 'There is no earlier bet to repeat.',
  noInsurance: 'No insurance is on offer.',
  noSurrender: 'This table has no surrender.',
  noSurrenderToAce: 'This table has no surrender against an ace.',
  noFreeChips: 'There are no free chips here.',
  fixedSeats: 'The house chooses the seats here.',
  visitOver: 'This visit is over. To go on, choose Next Visit in the Challenge menu.',
  dealOver:
    'This deal is over. The Challenge menu has Copy Result, and the Table menu leads back to the tables.',
  notAPair: 'Only a pair can be split.',
  unlikeTens: 'This table splits only cards of the same rank.',
  noResplitAces: 'This table splits aces only once.',
  splitAces: 'Split aces take one card each.',
  noDoubleAfterSplit: 'This table has no doubling after a split.',
  noSurrenderAfterSplit: 'You cannot surrender after a split.',
};
