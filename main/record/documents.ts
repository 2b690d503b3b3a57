import { crc32 } from 'node:zlib';
import type { Overview } from '../../shared/career/record';
import type { Training } from '../../shared/career/training';
import type { Cents, Currency } from '../../shared/game/money';
import type { Connection } from './connection';
import type { DrillProgress } from './drill-schedule';
import { DamagedRecord } from './faults';
import type { Edges } from './shoe-luck';
import { emptyTally, type Gains, type Swings, type Tally } from './tally';
import type { WeakSpots } from './weak-spots';

export interface TableSummary {
  id: string;
  name: string;
  currency: Currency;
  rounds: number;
  /** What the player holds there, going by the record. */
  money: Cents;
}

/** Everything in the record but its entries, by kind. Each is a stored shape. */
export interface Kinds {
  summary: { months: string[]; tables: TableSummary[] };
  edges: Edges;
  /** These three are named by `tallyName`. */
  tally: Tally;
  gains: Gains;
  swings: Swings;
  /** These two are named by a table's id. */
  weakSpots: WeakSpots;
  drills: DrillProgress;
  /** Named at random: see training.ts. */
  training: Training;
  /** How far the import of an old history has got. `source` tells one such file from another. */
  import: { source: string; bytes: number; lines: number; skipped: Overview['skipped'] };
}

export const BLANK: { [Kind in keyof Kinds]: () => Kinds[Kind] } = {
  summary: () => ({ months: [], tables: [] }),
  edges: () => ({}),
  tally: emptyTally,
  gains: () => ({ betting: 0, deviating: 0 }),
  swings: () => ({ rounds: 0, luck: 0, squares: 0, offRamp: 0, offRampCost: 0 }),

  training: () => ({}),
  weakSpots: () => ({}),
  drills: () => ({ answered: 0, standings: {} }),
  import: () => ({ source: '', bytes: 0, lines: 0, skipped: { count: 0, lines: [] } }),
};

/** For one local date, or for all time. */
export const tallyName = (table: string, date: string | null): string => `${table} ${date ?? 'all'}`;

/** Running totals and the like, as JSON. Each is read once, changed in place, and written by `save`. */
export class Documents {
  private readonly open = new Map<string, { kind: string; name: string; stored: string; value: unknown }>();

  constructor(private readonly connection: Connection) {}

  get<Kind extends keyof Kinds>(kind: Kind, name = ''): Kinds[Kind] {
    const key = `${kind} ${name}`;
    let document = this.open.get(key);
    if (!document) {
      const stored = this.read(kind, name) ?? JSON.stringify(BLANK[kind]());
      this.open.set(key, (document = { kind, name, stored, value: JSON.parse(stored) }));
    }
    return document.value as Kinds[Kind];
  }

  names(kind: keyof Kinds): string[] {
    return this.connection
      .rows<{ name: string }>('SELECT name FROM documents WHERE kind = ?', kind)
      .map(({ name }) => name);
  }

  save(): void {
    for (const { kind, name, stored, value } of this.open.values()) {
      const content = JSON.stringify(value);
      if (content === stored) continue;
      this.connection.change(
        'REPLACE INTO documents VALUES (?, ?, ?, ?)',
        kind,
        name,
        content,
        crc32(content),
      );
    }
  }

  private read(kind: string, name: string): string | undefined {
    const [row] = this.connection.rows<{ content: string; crc: number }>(
      'SELECT content, crc FROM documents WHERE kind = ? AND name = ?',
      kind,
      name,
    );
    const damaged = row ? crc32(String(row.content)) !== row.crc : this.isLostFromIndex(kind, name);
    if (damaged) throw new DamagedRecord(this.connection.path);
    return row?.content;
  }

  /** Such a document would pass for a blank one, and its totals would start again from nothing. */
  private isLostFromIndex(kind: string, name: string): boolean {
    const sql = 'SELECT 1 FROM documents NOT INDEXED WHERE kind = ? AND name = ?';
    return this.connection.rows(sql, kind, name).length > 0;
  }
}
