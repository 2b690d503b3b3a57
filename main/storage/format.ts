import * as v from 'valibot';
import { CHALLENGE_TABLES } from '../../shared/career/challenges';
import { NO_PROGRESS, ProgressSchema } from '../../shared/career/progress';
import type { Damage } from '../../shared/game/notices';
import { DEFAULT_SETTINGS, SettingsSchema, type Settings } from '../../shared/game/settings';
import { allTables, HouseTableSchema, MAX_HOUSE_TABLES, TableId, VEGAS } from '../../shared/game/tables';
import { isSound } from '../engine/soundness';
import { TableStateSchema } from '../engine/state';
import { EntrySchema, type Entry } from './entry';
import { FORMAT, upgradeSave } from './formats/chain';

/** A list would otherwise pass for a record, and an empty one would reset everything without a word. */
const NotAList = v.pipe(
  v.unknown(),
  v.check((data) => !Array.isArray(data)),
);

export const SavedGameSchema = v.object({
  format: v.literal(FORMAT),
  settings: v.pipe(NotAList, v.looseObject({})),
  openTable: v.optional(v.unknown()),
  houseTables: v.pipe(v.array(HouseTableSchema), v.maxLength(MAX_HOUSE_TABLES)),
  tables: v.pipe(NotAList, v.record(TableId, v.pipe(TableStateSchema, v.check(isSound)))),
  progress: ProgressSchema,
  // A damaged entry is no reason to give up the game. An outbox that is no list counts as one.
  outbox: v.optional(v.fallback(v.array(v.unknown()), [null])),
});

export type SavedGame = Omit<v.InferOutput<typeof SavedGameSchema>, 'settings' | 'openTable' | 'outbox'> & {
  settings: Settings;
  openTable: string;
  /** Absent from a game that has never had a record. */
  outbox?: Entry[];
};

export type Reading =
  /** `format` is the one that it was stored in. `outboxDamaged` means that entries have been left out. */
  | { kind: 'good'; game: SavedGame; format: number; resetSettings: string[]; outboxDamaged: boolean }
  | { kind: 'newer' }
  | { kind: 'damaged'; cause: Damage };

export const emptyGame = (): SavedGame => ({
  format: FORMAT,
  settings: { ...DEFAULT_SETTINGS, language: 'system' },
  openTable: VEGAS.id,
  houseTables: [],
  tables: {},
  progress: NO_PROGRESS,
});

/** Each setting stands alone, so one bad value costs only itself. */
function readSettings(stored: Record<string, unknown>): { settings: Settings; resetSettings: string[] } {
  const settings: Record<string, unknown> = { ...DEFAULT_SETTINGS };
  const resetSettings: string[] = [];
  for (const [name, schema] of Object.entries(SettingsSchema.entries)) {
    if (v.is(schema, stored[name])) settings[name] = stored[name];
    else if (name in stored) resetSettings.push(name);
  }
  return { settings: settings as Settings, resetSettings };
}

function readOutbox(stored: unknown[] | undefined): { outbox?: Entry[]; outboxDamaged: boolean } {
  if (!stored) return { outboxDamaged: false };
  const good = stored.filter((entry) => v.is(EntrySchema, entry));
  const byId = new Map(good.map((entry) => [entry.id, entry]));
  return { outbox: [...byId.values()], outboxDamaged: good.length < stored.length };
}

const Versioned = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) });

function readChecked(data: unknown): Reading {
  const { format } = v.parse(Versioned, data);
  if (format > FORMAT) return { kind: 'newer' };
  const stored = v.parse(SavedGameSchema, upgradeSave(data, format), { abortEarly: true });
  const { settings, resetSettings } = readSettings(stored.settings);
  const table = [...allTables(stored.houseTables), ...CHALLENGE_TABLES].find(
    ({ id }) => id === stored.openTable,
  );
  if (!table) resetSettings.push('openTable');
  const { outbox, outboxDamaged } = readOutbox(stored.outbox);
  const game = { ...stored, settings, openTable: (table ?? VEGAS).id, outbox };
  return { kind: 'good', game, format, resetSettings, outboxDamaged };
}

/** Brings parsed JSON of any earlier format up to date, and checks it whole before any of it is used. */
export function readSavedGame(data: unknown): Reading {
  try {
    return readChecked(data);
  } catch (error) {
    if (!v.isValiError(error)) throw error;
    const place = (v.getDotPath(error.issues[0]) ?? 'content').slice(0, 60);
    return { kind: 'damaged', cause: { code: 'shape', place } };
  }
}
