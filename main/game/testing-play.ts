import { appendFileSync } from 'node:fs';
import { valueOf } from '../../shared/game/cards';
import type { Command } from '../../shared/game/play';
import { handInPlay, type TableView } from '../../shared/game/view';
import { seededRandom } from '../engine/seeded';
import type { Random } from '../engine/state';
import type { NewEntry } from '../storage/entry';
import { emptyGame, type SavedGame } from '../storage/format';
import { oldHistoryPath } from '../storage/formats/old-record';
import { oldLine } from '../storage/testing';
import { localTimestamp } from './calendar';
import type { Game } from './game';
import { gameInMemory } from './testing';

const ROUND_MS = 20_000;

/** What a player of rules of thumb does next. About one decision in ten is a mistake. */
export function casualCommand(view: TableView, random: Random): Command {
  const { refusals, dealer } = view;
  if (view.broke) return { type: 'getChips' };
  if (view.phase === 'insurance') return { type: random(4) === 0 ? 'insure' : 'decline' };
  const hand = handInPlay(view);
  const [up] = dealer.cards;
  if (!hand || !up) {
    const amount = Math.min(5_00 * (1 + random(4)), view.bankroll - (view.bankroll % 100));
    return view.bet > 0 ? { type: 'deal' } : { type: 'setBet', amount };
  }
  const { points, soft } = hand.total;
  if (!refusals.split && (soft || points === 16)) return { type: 'split' };
  if (!refusals.double && (points === 10 || points === 11)) return { type: 'double' };
  const standsOn = valueOf(up) >= 2 && valueOf(up) <= 6 && !soft ? 12 : 16;
  return { type: points < standsOn && !refusals.hit ? 'hit' : 'stand' };
}

/** Plays on until a round has been settled. */
export function playRound(game: Game, random: Random): void {
  let { view } = game.snapshot();
  for (;;) {
    const { snapshot, events } = game.play(casualCommand(view, random));
    if (events.some(({ type }) => type === 'settled')) return;
    view = snapshot.view;
  }
}

/**
 * For tests and benchmarks: really plays `rounds` rounds, a tenth of them at Blindfold, and writes
 * their history in format 1. They end now, unless `end` says otherwise. Gives the saved game that goes with it.
 */
export function writeOldHistory(
  folder: string,
  rounds: number,
  { seed = 1994, end = Date.now() } = {},
): SavedGame {
  const random = seededRandom(seed);
  let saved = emptyGame();
  let serial = 0;
  let time = localTimestamp(new Date(end - rounds * ROUND_MS));
  let lines = '';
  const save = (latest: SavedGame, entries: readonly NewEntry[]): void => {
    saved = latest;
    for (const each of entries) lines += oldLine(each, ++serial, time);
  };
  const { game } = gameInMemory({
    random,
    today: () => time.slice(0, 10),
    region: () => 'GB',
    vault: { save, unsaved: false },
  });
  for (let round = 1; round <= rounds; round++) {
    time = localTimestamp(new Date(end - (rounds - round) * ROUND_MS));
    if (round % 100 === 51) game.openTable('blindfold');
    if (round % 100 === 61) game.openTable('vegas');
    playRound(game, random);
    if (round % 1000 !== 0 && round < rounds) continue;
    appendFileSync(oldHistoryPath(folder), lines);
    lines = '';
  }
  return { ...saved, outbox: [] };
}
