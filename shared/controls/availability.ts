import { barsHints, hasEnded, hasMistakes } from '../career/challenges';
import { isFinished } from '../career/deals';
import { refusalText } from '../catalogue/refusal-text';
import { t } from '../catalogue/t';
import type { Words } from '../catalogue/words';
import type { Snapshot } from '../game/snapshot';
import { shareableHand } from '../game/view';
import { COMMANDS, type CommandId } from './commands';

const HINTS: readonly CommandId[] = ['advice', 'count', 'coach', 'strategyChart', 'drills', 'practice'];

/** Why a command is dimmed now, or null if it is not. */
export function whyDimmed(
  id: CommandId,
  { view, currency, practice, canUndoClear, gesturePlay, settings, table, challenge }: Snapshot,
): Words | null {
  const deal = challenge?.kind === 'deal' ? challenge : null;
  if (id === 'share') return shareableHand(view) ? null : t('command-nothing-to-share');
  if (id === 'gesturePlay') return settings.playByEar ? t('command-gestures-kept-on') : null;
  if (id === 'mouseGestures') return gesturePlay ? null : t('command-needs-gesture-play');
  if (id === 'seats') return table.purse.fixedSeats ? t('refusal-fixedSeats') : null;
  if (id === 'nextVisit')
    return challenge?.kind === 'visit' && challenge.end ? null : t('command-needs-visit-end');
  if (id === 'copyDealResult')
    return (deal || challenge?.kind === 'daily') && hasEnded(challenge) ? null : t('problem-noDealResult');
  if (id === 'reviewDaily')
    return challenge?.kind === 'daily' && challenge.answers.length > 0 ? null : t('command-needs-daily');
  if (id === 'standings') return challenge ? null : t('command-needs-challenge');
  if (HINTS.includes(id)) return barsHints(challenge) ? t('problem-noHints') : null;
  if (id === 'newGame')
    return barsHints(challenge) || (deal?.counts && !isFinished(deal)) ? t('problem-firstTryCounts') : null;
  if (id === 'reviewMistakes')
    return challenge && hasMistakes(challenge) ? null : t('command-needs-mistakes');
  if (id === 'nextSpot' && view.seating.spots === 1)
    return t(table.purse.fixedSeats ? 'refusal-fixedSeats' : 'refusal-noSuchSpot');
  if (id === 'leavePractice') return practice ? null : t('command-needs-practice');
  if (id === 'undoClearRecord') return canUndoClear ? null : t('problem-nothingCleared');
  const { sends } = COMMANDS[id];
  const type = id === 'typeBet' || id === 'nextSpot' ? 'setBet' : sends?.type;
  const refusal =
    sends?.type === 'addChip'
      ? view.chipRefusals[sends.amount]
      : type &&
        type !== 'addChip' &&
        type !== 'removeChip' &&
        type !== 'seat' &&
        type !== 'chooseSpot' &&
        view.refusals[type];
  return refusal ? refusalText(refusal, currency) : null;
}
