import * as v from 'valibot';
import { Entry3, Save3 } from './format-3';
import type { Entry4, Save4 } from './format-4';
import type { Upgrade } from './upgrade';

const RANKS_BY_VALUE = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'TJQK'];

const countValues = (cards: readonly string[]): number[] =>
  RANKS_BY_VALUE.map((ranks) => cards.filter((card) => ranks.includes(card.charAt(0))).length);

const upgradeEntry = (entry: Entry3): Entry4 => (entry.type === 'round' ? { ...entry, basis: null } : entry);

const upgradeTable = (table: Save3['tables'][string]): Save4['tables'][string] => ({
  ...table,
  round: table.round && { ...table.round, shoe: countValues([...table.shoe.cards, ...table.round.drawn]) },
});

/** Advice for the real shoe is now the method of perfect play. */
const upgradeSettings = ({ coachShoe, ...settings }: Save3['settings']): Save4['settings'] =>
  coachShoe === 'current' ? { ...settings, method: 'perfect' } : settings;

const upgradeSave = ({ settings, tables, outbox, ...save }: Save3): Save4 => ({
  ...save,
  format: 4,
  settings: upgradeSettings(settings),
  tables: Object.fromEntries(Object.entries(tables).map(([id, table]) => [id, upgradeTable(table)])),
  // A damaged entry keeps its place, so that the player is told of it.
  outbox: outbox?.map((entry) => (v.is(Entry3, entry) ? upgradeEntry(entry) : null)),
});

export const UPGRADE_3_TO_4: Upgrade = {
  save: (data) => upgradeSave(v.parse(Save3, data, { abortEarly: true })),
  entry: (entry) => upgradeEntry(entry as Entry3),
  sql: '',
};
