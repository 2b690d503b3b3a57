import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { moneyHeld } from '../../main/engine/funds';
import { databasePath } from '../../main/record/files';
import type { Entry, RoundEntry } from '../../main/storage/entry';
import { readSavedGame, type SavedGame } from '../../main/storage/format';
import { isOnRecord } from '../../shared/career/challenges';
import type { Statistics } from '../../shared/career/record';
import { sum } from '../../shared/maths/sum';
import type { Result } from '../../shared/result';
import { SAVE_FILE } from '../support/launch';
import type { Player } from '../support/player';

/** A request straight to the bridge, which must succeed. */
export async function ask<T>(player: Player, channel: string, request?: unknown): Promise<T> {
  const answer = await player.page.evaluate<Result<T>>(
    `window.blackjack.ask.${channel}(${request === undefined ? '' : JSON.stringify(request)})`,
  );
  assert(answer.ok, `${channel} failed: ${JSON.stringify(answer)}`);
  return answer.value;
}

/** Waits until any import is over and the outbox has been delivered. */
export async function statisticsOf(player: Player, table = 'vegas'): Promise<Statistics> {
  for (;;) {
    const statistics = await ask<Statistics>(player, 'statistics', { table, period: 'allTime' });
    if (statistics.progress === 1) return ask(player, 'statistics', { table, period: 'allTime' });
  }
}

/** Has the next export go to `filePath`, with no dialog. */
export const chooseExportPath = ({ app }: Player, filePath: string): Promise<void> =>
  app.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: path });
  }, filePath);

export async function exported(player: Player, path: string): Promise<{ lacks: number; text: string }> {
  rmSync(path, { force: true });
  await chooseExportPath(player, path);
  const { lacks } = await ask<{ lacks: number }>(player, 'exportHistory');
  return { lacks, text: readFileSync(path, 'utf8') };
}

/** A saved game reads as good only if each shoe has exactly its own cards. */
export function soundSave(folder: string): SavedGame {
  const reading = readSavedGame(JSON.parse(readFileSync(join(folder, SAVE_FILE), 'utf8')));
  assert(reading.kind === 'good', 'The saved game is damaged.');
  return reading.game;
}

/** Reads the file without the game's code. It borrows the app's Node, since Node 20 has no SQLite. */
async function entriesOf({ app, folder }: Player): Promise<Entry[]> {
  const { verdict, list } = await app.evaluate((_, path) => {
    const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
    const sqlite = new DatabaseSync(path, { readOnly: true, timeout: 5000 });
    const contents = sqlite.prepare('SELECT content FROM entries ORDER BY place').all();
    const checked = sqlite.prepare('PRAGMA integrity_check').get();
    sqlite.close();
    return { verdict: checked?.integrity_check, list: `[${contents.map(({ content }) => content).join()}]` };
  }, databasePath(folder));
  assert.equal(verdict, 'ok');
  return JSON.parse(list) as Entry[];
}

/** Fails unless every card and cent in the app's folder is accounted for, in the totals too. Gives its rounds. */
export async function audit(player: Player): Promise<RoundEntry[]> {
  await statisticsOf(player);
  const entries = await entriesOf(player);
  const books = new Map<string, number>();
  for (const [index, entry] of entries.entries()) {
    const before = books.get(entry.table) ?? NaN;
    const place = `Entry ${index + 1}`;
    if (entry.type === 'round') assert.equal(before + entry.net, entry.money, `${place} does not add up.`);
    if (entry.type === 'start')
      assert(
        entry.why === 'newGame' || (entry.why !== 'recovered' && isNaN(before)),
        `${place} starts anew.`,
      );
    books.set(entry.table, entry.type === 'gift' ? before + entry.amount : entry.money);
  }
  const rounds = entries.filter((entry) => entry.type === 'round');
  for (const [id, state] of Object.entries(soundSave(player.folder).tables)) {
    if (!isOnRecord(id)) continue;
    assert.equal(books.get(id), moneyHeld(state), `The money at ${id} does not match its history.`);
    const nets = rounds.filter(({ table }) => table === id).map(({ net }) => net);
    const { figures, skipped } = await statisticsOf(player, id);
    assert.deepEqual([figures.rounds, figures.net, skipped.count], [nets.length, sum(nets), 0]);
  }
  assert.equal(await player.window('Notice').count(), 0, 'The game found something wrong.');
  return rounds;
}
