import * as v from 'valibot';
import { Entry2, Save2 } from './format-2';
import type { Entry3, Save3 } from './format-3';
import type { Upgrade } from './upgrade';

type Table3 = Save3['tables'][string];

const upgradeRules = (rules: Save2['tables'][string]['rules']): Table3['rules'] => ({
  ...rules,
  originalBetOnly: false,
  earlySurrender: null,
});

/** Until now the player was alone, at one seat. */
const alone = (): { spots: number; others: never[]; othersPlays: never[] } => ({
  spots: 1,
  others: [],
  othersPlays: [],
});

const upgradeEntry = (entry: Entry2): Entry3 =>
  entry.type === 'round'
    ? {
        ...entry,
        ...alone(),
        rules: upgradeRules(entry.rules),
        hands: entry.hands.map((hand) => ({ spot: 0, ...hand })),
      }
    : entry;

const upgradeTable = ({ rules, shoe, round, ...table }: Save2['tables'][string]): Table3 => ({
  ...table,
  rules: upgradeRules(rules),
  seating: { spots: 1, others: 0 },
  shoe: { ...shoe, twoEnded: false },
  round: round && {
    ...round,
    ...alone(),
    rules: upgradeRules(round.rules),
    hands: round.hands.map((hand) => ({ spot: 0, ...hand, gathered: false })),
  },
});

const upgradeSave = ({ houseTables, tables, outbox, ...save }: Save2): Save3 => ({
  ...save,
  format: 3,
  houseTables: houseTables.map((table) => ({
    ...table,
    rules: upgradeRules(table.rules),
    limits: { least: 100, most: 999_999_999_00 },
  })),
  tables: Object.fromEntries(Object.entries(tables).map(([id, table]) => [id, upgradeTable(table)])),
  progress: { visits: {}, stars: {}, scores: [], trophies: {}, winsRunning: 0, tries: [], calendar: {} },
  // A damaged entry keeps its place, so that the player is told of it.
  outbox: outbox?.map((entry) => (v.is(Entry2, entry) ? upgradeEntry(entry) : null)),
});

export const UPGRADE_2_TO_3: Upgrade = {
  save: (data) => upgradeSave(v.parse(Save2, data, { abortEarly: true })),
  entry: (entry) => upgradeEntry(entry as Entry2),
  sql: '',
};
