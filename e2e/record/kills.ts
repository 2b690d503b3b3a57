import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { moneyHeld } from '../../main/engine/state';
import type { Entry, RoundEntry } from '../../main/record/entry';
import { recordFiles } from '../../main/record/files';
import { parseLine } from '../../main/record/line';
import { readSavedGame } from '../../main/storage/format';
import { SAVE_FILE } from '../support/launch';
import type { Player } from '../support/player';

// Straight at the bridge, far faster than keys could be typed, so that a kill often lands inside a write.
const PLAY_FLAT_OUT = `void (async () => {
  const { ask } = window.blackjack;
  const moves = ['hit', 'stand', 'double', 'split', 'insure', 'decline', 'deal', 'getChips'];
  let { view } = (await ask.changeSettings({})).snapshot;
  for (;;) {
    const legal = moves.filter((move) => !view.refusals[move]);
    const type = legal[Math.floor(Math.random() * legal.length)];
    const { snapshot, events } = await ask.play(type ? { type } : { type: 'setBet', amount: view.bankroll >= 500 ? 500 : 100 });
    view = snapshot.view;
    if (events.some(({ type }) => type === 'settled'))
      console.log('paid ' + [view.hands.map(({ cards }) => cards), view.dealer.cards, view.net].join(' '));
  }
})()`;

const nameOf = ({ hands, dealer, net }: RoundEntry): string =>
  `paid ${[hands.map(({ cards }) => cards), dealer, net].join(' ')}`;

/** Reads a data folder, and fails unless every card, cent and line in it is accounted for. Gives its rounds. */
export function audit(folder: string): RoundEntry[] {
  const reading = readSavedGame(JSON.parse(readFileSync(join(folder, SAVE_FILE), 'utf8')));
  // A saved game reads as good only if each shoe has exactly its own cards.
  assert(reading.kind === 'good', 'The saved game is damaged.');
  const lines = readFileSync(recordFiles(folder).history, 'utf8').split('\n');
  assert.equal(lines.pop(), '', 'The history has a torn last line.');
  const balances = new Map<string, number>();
  const entries = lines.map((line, index): Entry => {
    const entry = parseLine(line);
    assert(entry?.serial === index + 1, `Line ${index + 1} is damaged or out of place.`);
    if (entry.type === 'cleared') return entry;
    const before = balances.get(entry.table);
    assert.equal(entry.type === 'start', before === undefined, `Line ${index + 1} makes a new start.`);
    if (entry.type === 'start') balances.set(entry.table, entry.money);
    else balances.set(entry.table, (before ?? 0) + (entry.type === 'gift' ? entry.amount : entry.net));
    return entry;
  });
  for (const [id, state] of Object.entries(reading.game.tables))
    assert.equal(balances.get(id), moneyHeld(state), `The money at ${id} does not match its history.`);
  return entries.filter((entry) => entry.type === 'round');
}

/**
 * Plays for `ms` after the first result, kills the app, starts it again, and checks that every round
 * that was paid is on record, once and in order. Gives the new app.
 */
export async function killAndCheck(
  player: Player,
  ms: number,
  relaunch: () => Promise<Player>,
): Promise<Player> {
  const before = audit(player.folder).length;
  const paid: string[] = [];
  player.page.on('console', (message) => message.text().startsWith('paid ') && paid.push(message.text()));
  await Promise.all([player.page.waitForEvent('console'), player.page.evaluate(PLAY_FLAT_OUT)]);
  await sleep(ms);
  await player.kill();

  const next = await relaunch();
  try {
    const added = audit(next.folder).slice(before).map(nameOf);
    // The last few results may have died with the app before they were reported.
    assert.deepEqual(added.slice(0, paid.length), paid, 'The rounds on record are not those that were paid.');
    assert.equal(await next.window('Notice').count(), 0, 'The game found something wrong at launch.');
  } catch (error) {
    await next.kill();
    throw error;
  }
  return next;
}
