import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { Entry1, lineContent, Save1 } from './format-1';
import { DATABASE_2, type Entry2, type Save2 } from './format-2';
import type { Upgrade } from './upgrade';

/** An id comes from the content, so that it is the same in the history, in the outbox and in any copy of either. */
const digestOf = (entry: Entry1): string =>
  createHash('sha256').update(lineContent(entry)).digest('base64url').slice(0, 16);

/** A `cleared` entry was an order to erase the history, which by now may be one that the player has restored. */
function upgradeEntry(entry: Entry1): Entry2 | null {
  if (entry.type === 'cleared') return null;
  const { serial, ...rest } = entry;
  return { id: `${entry.time.slice(0, 19).replace(/\D/g, '')}.${serial}.${digestOf(entry)}`, ...rest };
}

function upgradeSave({ outbox, ...rest }: Save1): Save2 {
  const entries = outbox?.entries.flatMap((data) => {
    const parsed = v.safeParse(Entry1, data);
    return (parsed.success && upgradeEntry(parsed.output)) || [];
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
