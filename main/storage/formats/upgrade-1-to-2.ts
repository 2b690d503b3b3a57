import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { Entry1, lineContent, Save1 } from './format-1';
import { DATABASE_2, type Entry2, type Save2 } from './format-2';
import type { Upgrade } from './upgrade';

/**
 * An id comes from the content, so that it is the same in the history, in the outbox and in any copy of either.
 * It ignores how the time and the table's name are spelt, which an editor may have changed in the save.
 */
function idOf(entry: Entry1): string {
  const content = lineContent({ ...entry, time: '', ...(entry.type === 'round' && { tableName: '' }) });
  const digest = createHash('sha256').update(content).digest('base64url').slice(0, 16);
  return `${Date.parse(entry.time)}.${entry.serial}.${digest}`;
}

/** A `cleared` entry was an order to erase the history, which by now may be one that the player has restored. */
function upgradeEntry(entry: Entry1): Entry2 | null {
  if (entry.type === 'cleared') return null;
  const upgraded: Entry2 & { serial?: number } = { id: idOf(entry), ...entry };
  delete upgraded.serial;
  return upgraded;
}

function upgradeSave({ outbox, ...rest }: Save1): Save2 {
  const entries = outbox?.entries.flatMap((data) => {
    const parsed = v.safeParse(Entry1, data);
    // A damaged entry keeps its place, so that the player is told of it.
    return parsed.success ? (upgradeEntry(parsed.output) ?? []) : [null];
  });
  return { ...rest, format: 2, outbox: entries };
}

/** Whether a line that a crash cut short was to have held this upgraded entry. */
export function isTornLineOf(line: string, { id, time }: Pick<Entry2, 'id' | 'time'>): boolean {
  const [, serial, digest] = id.split('.');
  const head = `{"format":1,"serial":${serial},"time":"${time}"`;
  return digest !== undefined && head.startsWith(line.trim().slice(0, head.length));
}

export const UPGRADE_1_TO_2: Upgrade = {
  save: (data) => upgradeSave(v.parse(Save1, data, { abortEarly: true })),
  entry: (entry) => upgradeEntry(entry as Entry1),
  sql: DATABASE_2,
};
