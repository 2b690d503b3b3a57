import { parseArgs } from 'node:util';
import { isChallenge } from '../../shared/career/challenges';
import { VENUES } from '../../shared/career/venues';
import { plainText } from '../../shared/controls/typed-numbers';
import { ALONE, MOST_SPOTS, SEATS, type Seating } from '../../shared/game/seats';
import type { Update } from '../../shared/game/snapshot';
import { VEGAS } from '../../shared/game/tables';
import { MAX_TYPED_LENGTH } from '../../shared/ipc/game';
import { failure, success, type Result } from '../../shared/result';
import type { Game } from './game';
import { findTable } from './house-tables';

const NAMES = ['table', 'bankroll', 'cards', 'spots', 'others', 'deal', 'daily', 'tournament'] as const;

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

const SEAT_RANGES = { spots: [1, MOST_SPOTS], others: [0, SEATS - 1] } as const;

/** Undefined if neither option is given. */
function seatingOf(options: LaunchOptions): Result<Seating | undefined> {
  if (options.spots === undefined && options.others === undefined) return success(undefined);
  const seating = { ...ALONE };
  for (const option of ['spots', 'others'] as const) {
    const typed = options[option]?.trim();
    if (typed === undefined) continue;
    const [least, most] = SEAT_RANGES[option];
    seating[option] = Number(/^\d+$/.exec(plainText(typed))?.[0]);
    if (!(seating[option] >= least && seating[option] <= most))
      return failure({ code: 'badSeats', option, typed, least, most });
  }
  return seating.spots + seating.others > SEATS
    ? failure({ code: 'tooManySeats', ...seating })
    : success(seating);
}

/** Each of these sets a table up as it is for everyone, so it goes with no other option. */
const CHALLENGES = {
  deal: { clash: 'notWithDeal', open: (game: Game, code: string) => game.openDeal(code) },
  daily: { clash: 'notWithDaily', open: (game: Game, date: string) => game.openDaily(date) },
  tournament: {
    clash: 'notWithTournament',
    open: (game: Game, code: string) => game.openTournament({ code, venue: VENUES[0], people: {} }),
  },
} as const;

function follow(game: Game, options: LaunchOptions): Result<Update | null> {
  const [option] = Object.keys(options);
  for (const [name, { clash, open }] of Object.entries(CHALLENGES)) {
    const typed = options[name as keyof typeof CHALLENGES];
    const other = Object.keys(options).find((each) => each !== name);
    if (typed !== undefined) return other ? failure({ code: clash, option: other }) : open(game, typed);
  }
  if (!option) return success(null);
  const { table, bankroll, cards } = options;
  const { tables, table: open } = game.snapshot();
  const chosen = table === undefined ? (isChallenge(open.id) ? VEGAS : open) : findTable(tables, table);
  if (!chosen) {
    const known = tables.map(({ id, name, builtIn }) => (builtIn ? id : name));
    return failure({ code: 'unknownTable', typed: table ?? '', known });
  }
  const seating = seatingOf(options);
  if (!seating.ok) return seating;
  if (bankroll !== undefined || cards !== undefined)
    return game.startPractice(
      { table: chosen.id, bankroll: bankroll ?? '', cards: cards ?? '' },
      seating.value,
    );
  const opened = game.openTable(chosen.id);
  if (!opened.ok || !seating.value) return opened;
  return success({ ...opened.value, snapshot: game.play({ type: 'seat', seating: seating.value }).snapshot });
}

/** Does what the command line asks, if it asks anything. A bad option changes nothing. */
export function applyLaunchOptions(game: Game, args: string[]): Result<Update | null> {
  const options = parseLaunchOptions(args);
  return options.ok ? follow(game, options.value) : options;
}
