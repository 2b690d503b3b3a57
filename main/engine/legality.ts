import type { Cents } from '../../shared/game/money';
import { ACTIONS, type Action, type Command, type Refusal } from '../../shared/game/play';
import { isFlat, type Purse } from '../../shared/game/tables';
import { sum } from '../../shared/maths/sum';
import { betsToDeal, bettingSeats, moneyForBets, ownSettings } from './betting';
import { bankrollOf, moneyHeld } from './funds';
import { whyNotPlay } from './hand';
import { activeHand, turnOf } from './seating';
import { openRound, type TableState } from './state';

function whyNotAct(state: TableState, action: Action): Refusal | null {
  const { round } = state;
  if (action === 'insure' || action === 'decline')
    return round?.phase === 'insurance' ? null : { code: 'noInsurance' };
  if (!round) return { code: 'noHand' };
  if (round.phase === 'over') return { code: 'roundOver' };
  if (round.phase === 'insurance') return { code: 'insuranceFirst' };
  return whyNotPlay(round, activeHand(round), action, bankrollOf(state, turnOf(state)));
}

export const allowedActions = (state: TableState): Action[] =>
  ACTIONS.filter((action) => !whyNotAct(state, action));

/** `need` is for so many seats together. */
function whyNotStake(spots: number, need: Cents, have: Cents): Refusal | null {
  if (need <= have) return null;
  return spots === 1
    ? { code: 'funds', purpose: 'bet', need, have }
    : { code: 'fundsForSpots', spots, need, have };
}

const whyOverLimit = (amount: Cents, { most }: Purse): Refusal | null =>
  amount > most ? { code: 'overLimit', limit: most } : null;

/** `bets` has one for each seat that is being bet on, and `have` is the money for them. */
function whyNotBets(bets: Cents[], have: Cents, purse: Purse): Refusal | null {
  if (bets.some((bet) => bet < 100 || bet % 100 !== 0)) return { code: 'badBet' };
  if (Math.min(...bets) < purse.least) return { code: 'underMinimum', limit: purse.least };
  return whyNotStake(bets.length, sum(bets), have) ?? whyOverLimit(Math.max(...bets), purse);
}

function whyNotDeal(state: TableState, purse: Purse): Refusal | null {
  const bets = betsToDeal(state, purse);
  if (!state.round && !isFlat(purse) && ownSettings(state).every(({ line }) => line.length === 0))
    return { code: 'noBet' };
  if (bets.includes(0) && sum(bets) > 0) return { code: 'noBetOnSpot', spot: bets.indexOf(0) + 1 };
  return whyNotBets(bets, moneyHeld(state, turnOf(state)), purse);
}

function whyNotBetween(state: TableState, command: Command, purse: Purse): Refusal | null {
  const round = openRound(state);
  if (round) return { code: round.phase === 'insurance' ? 'insuranceFirst' : 'roundInPlay' };
  if (purse.closed) return { code: purse.closed };
  if (command.type === 'leaveShoe') return null;
  if (command.type === 'nextRound') return state.round ? null : { code: 'tableClear' };
  if (command.type === 'deal') return whyNotDeal(state, purse);
  if (isFlat(purse)) return { code: 'flatBet', limit: purse.least };
  const [seats, have] = [bettingSeats(state, purse), moneyForBets(state, purse)];
  const line = Math.max(...seats.map((seat) => sum(seat.line)));
  const onEach = (amount: Cents): Cents[] => seats.map(() => amount);
  switch (command.type) {
    case 'addChip':
      return (
        whyNotStake(seats.length, sum(onEach(command.amount)), bankrollOf(state, turnOf(state))) ??
        whyOverLimit(line + command.amount, purse)
      );
    case 'removeChip':
      return line >= command.amount ? null : { code: 'noBet' };
    case 'setBet':
      return whyNotBets(onEach(command.amount), have, purse);
    case 'repeatBet': {
      const bets = seats.map(({ lastBet }) => lastBet);
      return bets.includes(0) ? { code: 'noLastBet' } : whyNotBets(bets, have, purse);
    }
    case 'allIn':
      return whyNotBets(onEach(purse.least), have, purse);
    case 'chooseSpot':
      return Math.max(command.spot ?? 0, 1) < ownSettings(state).length ? null : { code: 'noSuchSpot' };
    default:
      if (state.round) return { code: 'roundOver' };
      return line > 0 ? null : { code: 'noBet' };
  }
}

const isAction = (type: Command['type']): type is Action => (ACTIONS as readonly string[]).includes(type);

/** The one judge of legality: the engine obeys it and the view reports it. */
export function whyNot(state: TableState, command: Command, purse: Purse): Refusal | null {
  if (command.type === 'seat') return purse.fixedSeats ? { code: 'fixedSeats' } : null;
  if (command.type === 'leaveShoe' && !purse.mayLeave) return { code: 'fixedShoe' };
  if (command.type === 'getChips') {
    if (purse.topUp === 0) return { code: 'noFreeChips' };
    return moneyHeld(state, turnOf(state)) < purse.topUpBelow
      ? null
      : { code: 'enoughChips', below: purse.topUpBelow };
  }
  return isAction(command.type) ? whyNotAct(state, command.type) : whyNotBetween(state, command, purse);
}
