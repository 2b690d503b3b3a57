import type { Settings } from '../../shared/game/settings';
import { seededRandom } from '../engine/seeded';
import { emptyGame, type SavedGame } from '../storage/format';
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
