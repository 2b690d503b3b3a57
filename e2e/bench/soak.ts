// Kills the real app at random moments, and looks for a lost or doubled cent, card or round.
import { randomInt } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { hasOldRecord } from '../../main/storage/formats/old-record';
import { BUILT_IN_TABLES } from '../../shared/game/tables';
import { dailyDealOf, killInChallenge, tournamentOf } from '../record/challenge-kills';
import { KilledGame, type Activity } from '../record/kills';
import { oldFolder } from '../record/old-folder';
import { launch, newFolder } from '../support/launch';
import type { Player } from '../support/player';

const LANES = 2;
/** Enough for an import to take several transactions, and an export several parts. */
const OLD_ROUNDS = 3000;
const MOST_KILLS_IN_IMPORT = 3;
/** What one folder goes through after its upgrade. */
const ACTIVITIES: Activity[] = ['play', 'newGame', 'clear', 'export', 'play', 'clear'];
const TURNS_A_FOLDER = 2;
const LONGEST_MS: Record<Activity, number> = { play: 600, newGame: 100, clear: 400, export: 400 };

/** About as long as each takes to play. */
const CHALLENGES = [
  { name: 'a tournament', longestMs: 1500, next: () => tournamentOf(`soak${randomInt(1e6)}`) },
  {
    name: 'a Daily Deal',
    longestMs: 250,
    next: () => dailyDealOf(`2026-0${1 + randomInt(9)}-${10 + randomInt(19)}`),
  },
];

const wanted = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(wanted) || wanted < 1) {
  console.error(`"${process.argv[2]}" is not a number of kills. Try: npm run soak -- 20`);
  process.exit(1);
}

const started = performance.now();
const template = oldFolder(OLD_ROUNDS);
const kinds = new Map<string, number>();
let [begun, made, rounds] = [0, 0, 0];

/** Claims one of the kills that are left. */
const mayKill = (): boolean => begun < wanted && ++begun > 0;

function count(kind: string): void {
  kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  if (++made % 50 === 0)
    console.log(`${made} kills in ${((performance.now() - started) / 1000).toFixed(0)} s`);
}

function start(folder: string): Promise<Player> {
  const table = BUILT_IN_TABLES[randomInt(BUILT_IN_TABLES.length)];
  return launch({ folder, size: 'natural', seed: 1 + randomInt(2 ** 30), args: [`--table=${table?.id}`] });
}

/** Takes a first-release folder through its upgrade, through each activity, and through the challenges. */
async function killInEachActivity(killed: KilledGame): Promise<void> {
  const { folder } = killed;
  await killed.killInUpgrade(randomInt(6));
  count('upgrade of the save');
  let player = await start(folder);
  try {
    for (let kills = 0; kills < MOST_KILLS_IN_IMPORT && hasOldRecord(folder) && mayKill(); kills++) {
      await killed.kill(player, 'play', 200 + randomInt(2500));
      count(hasOldRecord(folder) ? 'import of the history' : 'play');
      player = await start(folder);
    }
    await killed.check(player);
    for (const activity of Array.from({ length: TURNS_A_FOLDER }, () => ACTIVITIES).flat()) {
      if (!mayKill()) break;
      const request = await killed.kill(player, activity, randomInt(LONGEST_MS[activity]));
      count(request ?? 'play');
      player = await start(folder);
      await killed.check(player);
    }
    for (const { name, longestMs, next } of CHALLENGES) {
      if (!mayKill()) break;
      const after = await killInChallenge(player, next(), randomInt(longestMs), () =>
        launch({ folder, size: 'natural' }),
      );
      count(after.wasUnderWay ? name : `the ending of ${name}`);
      player = after.next;
    }
  } finally {
    await player.quit();
  }
}

async function lane(): Promise<void> {
  while (mayKill()) {
    const folder = newFolder();
    cpSync(template, folder, { recursive: true });
    const killed = new KilledGame(folder);
    try {
      await killInEachActivity(killed);
    } catch (error) {
      begun = wanted;
      process.exitCode = 1;
      return console.error(error, `\nThe files are left in ${folder}.`);
    }
    rounds += killed.roundCount - OLD_ROUNDS;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

await Promise.all(Array.from({ length: LANES }, lane));
rmSync(template, { recursive: true });
for (const [kind, kills] of kinds) console.log(`${String(kills).padStart(5)} in ${kind}`);
if (!process.exitCode)
  console.log(`After ${made} kills and ${rounds} new rounds, no cent, card or round was lost or doubled.`);
