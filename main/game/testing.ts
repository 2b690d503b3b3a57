import type { Settings } from '../../shared/game/settings';
import { seededRandom } from '../engine/seeded';
import { emptyGame, readSavedGame, type SavedGame } from '../storage/format';
import { Game, type Surroundings } from './game';

/** A game for tests and benchmarks, whose disk is a variable. */
export function gameInMemory(
  world: Partial<Surroundings> = {},
  settings: Partial<Settings> = {},
  saved: SavedGame = emptyGame(),
): { game: Game; disk: { saved: SavedGame } } {
  const disk = { saved: { ...saved, settings: { ...saved.settings, ...settings } } };
  const game = new Game(disk.saved, {
    random: seededRandom(1994),
    today: () => '1994-06-01',
    region: () => 'US',
    vault: { unsaved: false, save: (next) => (disk.saved = next) },
    record: { backlog: null, canUndoClear: false },
    ...world,
  });
  return { game, disk };
}

/** The game as it is after a kill. */
export function reopened(
  disk: { saved: SavedGame },
  world: Partial<Surroundings> = {},
): ReturnType<typeof gameInMemory> {
  const reading = readSavedGame(JSON.parse(JSON.stringify(disk.saved)));
  if (reading.kind !== 'good') throw new Error(`The save cannot be read: ${JSON.stringify(reading)}`);
  return gameInMemory(world, {}, reading.game);
}
