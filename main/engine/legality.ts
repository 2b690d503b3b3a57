import { CHIPS, MAX_BET, type Cents } from '../../shared/money';
import { ACTIONS, type Action, type Command, type Refusal } from '../../shared/play';
import type { Purse } from '../../shared/tables';
import { whyNotPlay } from './hand';
import { activeHand, moneyHeld, openRound, sum, type TableState } from './state';

function whyNotAct(state: TableState, action: Action): Refusal | null {
  const { round } = state;
  if (action === 'insure' || action === 'decline')
    return round?.phase === 'insurance' ? null : { code: 'noInsurance' };
  if (!round) return { code: 'noHand' };
  if (round.phase === 'over') return { code: 'roundOver' };
  if (round.phase === 'insurance') return { code: 'insuranceFirst' };
  return whyNotPlay(round, activeHand(round), action, state.bankroll);
}

export const allowedActions = (state: TableState): Action[] =>
  ACTIONS.filter((action) => !whyNotAct(state, action));

function whyNotStake(need: Cents, have: Cents, lineAfter: Cents): Refusal | null {
  if (need > have) return { code: 'funds', purpose: 'bet', need, have };
  return lineAfter > MAX_BET ? { code: 'overLimit' } : null;
}

function whyNotBet(state: TableState, amount: Cents): Refusal | null {
  return amount < 100 || amount % 100 !== 0
    ? { code: 'badBet' }
    : whyNotStake(amount, moneyHeld(state), amount);
}

function whyNotBetween(state: TableState, command: Command): Refusal | null {
  const round = openRound(state);
  if (round) return { code: round.phase === 'insurance' ? 'insuranceFirst' : 'roundInPlay' };
  switch (command.type) {
    case 'addChip':
      return whyNotStake(command.amount, state.bankroll, sum(state.line) + command.amount);
    case 'removeChip':
      return sum(state.line) >= command.amount ? null : { code: 'noBet' };
    case 'setBet':
      return whyNotBet(state, command.amount);
    case 'repeatBet':
      return state.lastBet === 0 ? { code: 'noLastBet' } : whyNotBet(state, state.lastBet);
    case 'allIn':
      return whyNotBet(state, CHIPS[0]);
    case 'nextRound':
      return state.round ? null : { code: 'tableClear' };
    default:
      if (state.round)
        return command.type === 'deal' ? whyNotBet(state, state.lastBet) : { code: 'roundOver' };
      return state.line.length > 0 ? null : { code: 'noBet' };
  }
}

const isAction = (type: Command['type']): type is Action => (ACTIONS as readonly string[]).includes(type);

/** The one judge of legality: the engine obeys it and the view reports it. */
export function whyNot(state: TableState, command: Command, purse: Purse): Refusal | null {
  if (command.type === 'getChips') {
    return moneyHeld(state) < purse.topUpBelow ? null : { code: 'enoughChips', below: purse.topUpBelow };
  }
  return isAction(command.type) ? whyNotAct(state, command.type) : whyNotBetween(state, command);
}
