import { COMMANDS, type CommandId } from './commands';
import { DEAL_ROUNDS } from './deals';
import { formatMoney } from './money';
import { problemText } from './problem-text';
import { refusalText } from './refusals';
import type { Snapshot } from './snapshot';
import { shareableHand } from './view';

/** Why a command is dimmed now, or null if it is not. */
export function whyDimmed(
  id: CommandId,
  { view, currency, practice, canUndoClear, gesturePlay, settings, table, challenge }: Snapshot,
): string | null {
  if (id === 'share') return shareableHand(view) ? null : 'Sharing is for a winning blackjack or Charlie.';
  if (id === 'gesturePlay')
    return settings.playByEar ? 'Play by Ear keeps gestures on at every table.' : null;
  if (id === 'mouseGestures') return gesturePlay ? null : 'Turn Gesture Play on first.';
  if (id === 'seats') return table.purse.fixedSeats ? refusalText({ code: 'fixedSeats' }, currency) : null;
  if (id === 'nextVisit')
    return challenge?.kind === 'visit' && challenge.end ? null : 'This is for the end of a visit.';
  if (id === 'copyDealResult')
    return challenge?.kind === 'deal' && challenge.rounds.length === DEAL_ROUNDS
      ? null
      : problemText({ code: 'noDealResult' });
  if (id === 'newGame')
    return challenge?.kind === 'deal' && challenge.counts && challenge.rounds.length < DEAL_ROUNDS
      ? problemText({ code: 'firstTryCounts' })
      : null;
  if (id === 'leavePractice') return practice ? null : 'This is not a practice game.';
  if (id === 'undoClearRecord') return canUndoClear ? null : problemText({ code: 'nothingCleared' });
  const { sends } = COMMANDS[id];
  const type = id === 'typeBet' ? 'setBet' : sends?.type;
  const refusal =
    sends?.type === 'addChip'
      ? view.chipRefusals[sends.amount]
      : type && type !== 'addChip' && type !== 'removeChip' && type !== 'seat' && view.refusals[type];
  return refusal ? refusalText(refusal, currency) : null;
}

export function labelOf(
  id: CommandId,
  { currency, settings }: Pick<Snapshot, 'currency' | 'settings'>,
): string {
  const { label, sends } = COMMANDS[id];
  if (sends?.type === 'addChip') return `Add ${formatMoney(sends.amount, currency)}`;
  return id === 'balloons' && settings.balloons ? 'Hide Balloons' : label;
}
