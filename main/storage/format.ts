import * as v from 'valibot';
import type { Damage } from '../../shared/notices';
import { DEFAULT_SETTINGS, SettingsSchema, type Settings } from '../../shared/settings';
import { allTables, HouseTableSchema, MAX_HOUSE_TABLES, TableId, VEGAS } from '../../shared/tables';
import { isSound } from '../engine/soundness';
import { TableStateSchema } from '../engine/state';
import { OutboxSchema } from '../record/entry';

export const FORMAT = 1;

/** A list would otherwise pass for a record, and an empty one would reset everything without a word. */
const NotAList = v.pipe(
  v.unknown(),
  v.check((data) => !Array.isArray(data)),
);

const SavedGameSchema = v.object({
  format: v.literal(FORMAT),
  settings: v.pipe(NotAList, v.looseObject({})),
  openTable: v.optional(v.unknown()),
  houseTables: v.pipe(v.array(HouseTableSchema), v.maxLength(MAX_HOUSE_TABLES)),
  tables: v.pipe(NotAList, v.record(TableId, v.pipe(TableStateSchema, v.check(isSound)))),
  // Without it the record makes a new start, which is no reason to give up the game.
  outbox: v.fallback(v.optional(OutboxSchema), undefined),
});

export type SavedGame = Omit<v.InferOutput<typeof SavedGameSchema>, 'settings' | 'openTable'> & {
  settings: Settings;
  openTable: string;
};

export type Reading =
  | { kind: 'good'; game: SavedGame; resetSettings: string[] }
  | { kind: 'newer' }
  | { kind: 'damaged'; cause: Damage };

export const emptyGame = (): SavedGame => ({
  format: FORMAT,
  settings: DEFAULT_SETTINGS,
  openTable: VEGAS.id,
  houseTables: [],
  tables: {},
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

/** Checks parsed JSON whole, before any of it is used. */
export function readSavedGame(data: unknown): Reading {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data)) return { kind: 'newer' };
  const parsed = v.safeParse(SavedGameSchema, data, { abortEarly: true });
  if (!parsed.success) {
    const place = (v.getDotPath(parsed.issues[0]) ?? 'content').slice(0, 60);
    return { kind: 'damaged', cause: { code: 'shape', place } };
  }
  const { settings, resetSettings } = readSettings(parsed.output.settings);
  const table = allTables(parsed.output.houseTables).find(({ id }) => id === parsed.output.openTable);
  if (!table) resetSettings.push('openTable');
  return {
    kind: 'good',
    game: { ...parsed.output, settings, openTable: (table ?? VEGAS).id },
    resetSettings,
  };
}
