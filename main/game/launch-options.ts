import { parseArgs } from 'node:util';
import { MAX_TYPED_LENGTH } from '../../shared/ipc/game';
import { failure, quoted, success, type Result } from '../../shared/result';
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
      return failure(`--${name} needs a value.`);
    if (value.length > MAX_TYPED_LENGTH)
      return failure(`--${name} is over the limit of ${MAX_TYPED_LENGTH} characters.`);
    options[name] = value;
  }
  return success(options);
}

function follow(game: Game, { table, bankroll, cards }: LaunchOptions): Result<Update | null> {
  const { tables, table: open } = game.snapshot();
  const chosen = table === undefined ? open : findTable(tables, table);
  if (!chosen) {
    const known = tables.map(({ id, name, builtIn }) => (builtIn ? id : name)).join(', ');
    return failure(`There is no table called ${quoted(table ?? '')}. The tables are: ${known}.`);
  }
  if (bankroll !== undefined || cards !== undefined) {
    return game.startPractice({ table: chosen.id, bankroll: bankroll ?? '', cards: cards ?? '' });
  }
  return table === undefined ? success(null) : game.openTable(chosen.id);
}

/** Does what the command line asks, if it asks anything. A bad option changes nothing. */
export function applyLaunchOptions(game: Game, args: string[]): Result<Update | null> {
  const options = parseLaunchOptions(args);
  const outcome = options.ok ? follow(game, options.value) : options;
  return outcome.ok ? outcome : failure(`${outcome.problem} The launch options were not used.`);
}
