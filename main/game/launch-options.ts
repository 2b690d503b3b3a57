import { parseArgs } from 'node:util';
import { MAX_TYPED_LENGTH } from '../../shared/ipc/game';
import { failure, success, type Result } from '../../shared/result';
import type { Update } from '../../shared/snapshot';
import type { Game } from './game';
import { findTable } from './house-tables';

const NAMES = ['table', 'bankroll', 'cards'] as const;

export type LaunchOptions = Partial<Record<(typeof NAMES)[number], string>>;

/** Other options are passed over, because Electron and Chromium have many of their own. */
function parseLaunchOptions(args: string[]): Result<LaunchOptions> {
  const { values } = parseArgs({
    args,
    strict: false,
    options: Object.fromEntries(NAMES.map((name) => [name, { type: 'string' as const }])),
  });
  const options: LaunchOptions = {};
  for (const name of NAMES) {
    const value = values[name];
    if (value === undefined) continue;
    if (typeof value !== 'string' || value.trim() === '' || value.startsWith('--'))
      return failure({ code: 'optionEmpty', option: name });
    if (value.length > MAX_TYPED_LENGTH) return failure({ code: 'optionTooLong', option: name });
    options[name] = value;
  }
  return success(options);
}

function follow(game: Game, { table, bankroll, cards }: LaunchOptions): Result<Update | null> {
  const { tables, table: open } = game.snapshot();
  const chosen = table === undefined ? open : findTable(tables, table);
  if (!chosen) {
    const known = tables.map(({ id, name, builtIn }) => (builtIn ? id : name));
    return failure({ code: 'unknownTable', typed: table ?? '', known });
  }
  if (bankroll !== undefined || cards !== undefined) {
    return game.startPractice({ table: chosen.id, bankroll: bankroll ?? '', cards: cards ?? '' });
  }
  return table === undefined ? success(null) : game.openTable(chosen.id);
}

/** Does what the command line asks, if it asks anything. A bad option changes nothing. */
export function applyLaunchOptions(game: Game, args: string[]): Result<Update | null> {
  const options = parseLaunchOptions(args);
  return options.ok ? follow(game, options.value) : options;
}
