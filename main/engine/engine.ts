import type { Cents } from '../../shared/game/money';
import type { Command, Refusal } from '../../shared/game/play';
import { sameRules, type Rules } from '../../shared/game/rules';
import { ALONE } from '../../shared/game/seats';
import { isFlat, type Purse } from '../../shared/game/tables';
import { sum } from '../../shared/maths/sum';
import {
  betsToDeal,
  bettingSeats,
  changeSeats,
  clearTable,
  largestBet,
  ownSettings,
  passToNextBettor,
  planNextBets,
  putOnLines,
  withoutChip,
  withoutLastChip,
} from './betting';
import { allowedActions, whyNot } from './legality';
import { act, startRound } from './round';
import { playerAt, seated, turnOf } from './seating';
import { freshShoe, shuffleShoe } from './shoe';
import {
  draftOf,
  openRound,
  type Bettor,
  type Policy,
  type Random,
  type Step,
  type StepInProgress,
  type TableState,
} from './state';

export const newTable = (rules: Rules, bankroll: Cents, random: Random, seating = ALONE): TableState => ({
  rules,
  ...seated([{ kind: 'person', bankroll }], seating),
  firstSeat: 0,
  betsMade: 0,
  shoe: freshShoe(rules, random),
  round: null,
  lastDay: null,
});

function carryOut(draft: StepInProgress, command: Command, purse: Purse): void {
  const { state } = draft;
  const put = (how: Parameters<typeof putOnLines>[3], lineOf: Parameters<typeof putOnLines>[2]): void =>
    putOnLines(draft, bettingSeats(state, purse), lineOf, how);
  switch (command.type) {
    case 'addChip':
      return put('addChip', ({ line }) => [...line, command.amount]);
    case 'undoChip':
      return put('undoChip', ({ line }) => withoutLastChip(line));
    case 'removeChip':
      return put('undoChip', ({ line }) => withoutChip(line, command.amount));
    case 'clearBet':
      return put('clearBet', () => []);
    case 'setBet':
      return put('setBet', () => [command.amount]);
    case 'repeatBet':
      return put('setBet', ({ lastBet }) => [lastBet]);
    case 'allIn': {
      const bet = largestBet(state, purse);
      return put('setBet', () => [bet]);
    }
    case 'chooseSpot':
      clearTable(draft);
      draft.events.push({ type: 'spotChosen' });
      return;
    case 'nextRound':
      // With no bet to choose, playing again is dealing again.
      return isFlat(purse) && !whyNot(state, { type: 'deal' }, purse)
        ? carryOut(draft, { type: 'deal' }, purse)
        : clearTable(draft);
    case 'seat':
      return changeSeats(draft, command.seating);
    case 'deal': {
      const [seats, bets] = [ownSettings(state), betsToDeal(state, purse)];
      if (seats.some(({ line }, index) => sum(line) !== bets[index]))
        putOnLines(draft, seats, (_, index) => [bets[index] ?? 0], 'setBet');
      return passToNextBettor(draft, purse) ? undefined : startRound(draft, purse);
    }
    case 'leaveShoe':
      clearTable(draft);
      return shuffleShoe(draft);
    case 'getChips':
      playerAt(state, turnOf(state)).bankroll += purse.topUp;
      draft.events.push({ type: 'gift', why: 'getChips', amount: purse.topUp });
      return;
    default:
      if (state.round) act(draft, state.round, command.type, allowedActions(state));
  }
}

/** Maps a state and a command to the next state and what happened, or to a refusal. `state` is left as it was. */
export function step(
  state: TableState,
  command: Command,
  purse: Purse,
  random: Random,
  policy?: Policy,
  bettor?: Bettor,
): Step | { refusal: Refusal } {
  const refusal = whyNot(state, command, purse);
  if (refusal) return { refusal };
  const draft = { ...draftOf(state, random, policy), bettor };
  carryOut(draft, command, purse);
  if (draft.state.round && draft.events.some(({ type }) => type === 'settled'))
    planNextBets(draft.state, draft.state.round, purse);
  return { state: draft.state, events: draft.events };
}

/** Brings in edited rules with a fresh shoe, unless a round is in progress or nothing differs. */
export function adoptRules(state: TableState, rules: Rules, random: Random): Step {
  if (sameRules(rules, state.rules) || openRound(state)) return { state, events: [] };
  const draft = draftOf({ ...state, rules }, random);
  shuffleShoe(draft);
  return { state: draft.state, events: draft.events };
}
