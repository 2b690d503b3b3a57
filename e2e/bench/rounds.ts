import { viewOf } from '../../main/engine/view';
import { VEGAS } from '../../shared/tables';
import { soundSave } from '../record/audit';
import type { Player } from '../support/player';

/**
 * The key for the table as it stands: enough to keep rounds coming, with hits and busts among them. It goes by
 * the saved game, since the screen is behind it while the dealer is at work.
 */
function nextKey({ folder }: Player): string {
  const state = soundSave(folder).tables[VEGAS.id];
  if (!state) return '1';
  const { refusals, hands } = viewOf(state, VEGAS.purse);
  if (!refusals.getChips) return 'g';
  if (!refusals.decline) return 'n';
  if (!refusals.deal) return 'Enter';
  if (!refusals.hit && (hands[0]?.total.points ?? 0) < 15) return 'h';
  return refusals.stand ? '1' : 's';
}

/** Plays at Vegas 1994 by key. With a `pause`, nothing else touches the page between a key and its answer. */
export async function playRounds(
  player: Player,
  rounds: number,
  pause?: () => Promise<unknown>,
): Promise<void> {
  for (let dealt = 0; dealt < rounds;) {
    const key = nextKey(player);
    if (key === 'Enter') dealt++;
    await (pause ? player.press(key).then(pause) : player.play(key));
  }
}
