import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { viewOf } from '../../main/engine/view';
import { casinoOf } from '../../shared/career/tour';
import { CHIPS } from '../../shared/game/money';
import { VEGAS } from '../../shared/game/tables';
import { handInPlay } from '../../shared/game/view';
import { soundSave } from '../record/audit';
import { SAVE_FILE } from '../support/launch';
import type { Player } from '../support/player';
import { typeOnX11 } from '../support/real-keys';

const ANSWER_TIME_LIMIT_MS = 60_000;

/**
 * The key for the table as it stands: enough to keep rounds coming, with hits and busts among them. It goes by
 * the saved game, since the screen is behind it while the dealer is at work.
 */
function nextKey(folder: string): string {
  const { tables, openTable } = soundSave(folder);
  const [state, { purse }] = [tables[openTable], casinoOf(openTable) ?? VEGAS];
  if (!state) return '1';
  const view = viewOf(state, purse);
  const { refusals } = view;
  if (!refusals.getChips) return 'g';
  if (!refusals.decline) return 'n';
  if (!refusals.deal) return 'Enter';
  if (!refusals.hit && (handInPlay(view)?.total.points ?? 0) < 15) return 'h';
  return refusals.stand ? `${CHIPS.findIndex((chip) => chip >= purse.least) + 1}` : 's';
}

/** Plays at the open table by key. With a `pause`, nothing else touches the page between a key and its answer. */
export async function playRounds(
  player: Player,
  rounds: number,
  pause?: () => Promise<unknown>,
): Promise<void> {
  for (let dealt = 0; dealt < rounds;) {
    const key = nextKey(player.folder);
    if (key === 'Enter') dealt++;
    await (pause ? player.press(key).then(pause) : player.play(key));
  }
}

/** Plays the same way through the X server, and knows by the save alone that each key has been taken. */
export async function typeRounds(folder: string, rounds: number): Promise<void> {
  const saved = (): string => readFileSync(join(folder, SAVE_FILE), 'utf8');
  for (let dealt = 0; dealt < rounds;) {
    const [key, before, deadline] = [nextKey(folder), saved(), Date.now() + ANSWER_TIME_LIMIT_MS];
    if (key === 'Enter') dealt++;
    await typeOnX11(key === 'Enter' ? 'Return' : key);
    while (saved() === before) {
      if (Date.now() > deadline) throw new Error(`The game did not take ${key} in round ${dealt}.`);
      await sleep(5);
    }
  }
}
