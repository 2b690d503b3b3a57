// Kills the real app at random moments of fast play, and looks for a lost or doubled cent, card or round.
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { rmSync } from 'node:fs';
import { BUILT_IN_TABLES } from '../../shared/tables';
import { audit, killAndCheck } from '../record/kills';
import { launch, newFolder } from '../support/launch';
import type { Player } from '../support/player';

const LONGEST_PLAY_MS = 600;

const kills = Number(process.argv[2] ?? 200);
if (!Number.isInteger(kills) || kills < 1) {
  console.error(`"${process.argv[2]}" is not a number of kills. Try: npm run soak -- 20`);
  process.exit(1);
}

const folder = newFolder();
console.log(`${kills} kills. If one fails, its files are left in ${folder}.`);

function start(): Promise<Player> {
  const table = BUILT_IN_TABLES[randomInt(BUILT_IN_TABLES.length)];
  return launch({ folder, args: [`--table=${table?.id}`] });
}

let player = await start();
for (let kill = 1; kill <= kills; kill++) {
  player = await killAndCheck(player, randomInt(LONGEST_PLAY_MS), start);
  if (kill % 20 === 0) console.log(`${kill} kills, ${audit(folder).length} rounds`);
}

// The index was being written at some of those moments too.
const rounds = audit(folder);
try {
  await player.choose('Coach', 'Statistics');
  await player.value('Rounds played').waitFor();
  await player.page.getByText('Reading your hand history').waitFor({ state: 'detached' });
  for (const { id, name } of BUILT_IN_TABLES) {
    const played = rounds.filter(({ table }) => table === id).length.toLocaleString('en-GB');
    await player.window('Statistics').getByRole('combobox', { name: 'Table' }).selectOption(name);
    await player.value('Rounds played').getByText(played, { exact: true }).waitFor();
  }
  assert.equal(await player.page.getByText('skipped').count(), 0);
} finally {
  await player.quit();
}
rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
console.log(`After ${kills} kills and ${rounds.length} rounds, no cent, card or round was lost or doubled.`);
