import { randomUUID } from 'node:crypto';
import { tidyText, withoutUnseen } from '../../shared/controls/typed-text';
import { whyImpossible } from '../../shared/game/rules';
import {
  allTables,
  MAX_HOUSE_TABLES,
  MAX_NAME_LENGTH,
  type HouseTable,
  type Table,
} from '../../shared/game/tables';
import type { HouseDraft } from '../../shared/ipc/game';
import { failure, success, type Result } from '../../shared/result';

const keyOf = (name: string): string => tidyText(withoutUnseen(name)).toLowerCase();

/** By id or by name, in either case. */
export function findTable(tables: readonly Table[], wanted: string): Table | undefined {
  const key = keyOf(wanted);
  return tables.find(({ id, name }) => id === key || keyOf(name) === key);
}

export function checkHouseTable(houseTables: readonly HouseTable[], draft: HouseDraft): Result<HouseTable> {
  const name = tidyText(draft.name);
  if (name === '') return failure({ code: 'noName' });
  if (name.length > MAX_NAME_LENGTH) return failure({ code: 'nameTooLong' });
  // Two tables of an earlier release may differ only in what cannot be seen, and each may keep its name.
  const tables = allTables(houseTables);
  const isOwn = tables.some((table) => table.id === draft.id && keyOf(table.name) === keyOf(name));
  if (!isOwn && findTable(tables, name)) return failure({ code: 'nameTaken', name });
  const conflict = whyImpossible(draft.rules);
  if (conflict) return failure(conflict);
  if (draft.id === null && houseTables.length >= MAX_HOUSE_TABLES) {
    return failure({ code: 'tooManyTables' });
  }
  if (draft.id !== null && !houseTables.some(({ id }) => id === draft.id)) {
    return failure({ code: 'builtInTable' });
  }
  // Ids are never reused, so a new table cannot inherit a deleted one's record.
  return success({
    id: draft.id ?? `house-${randomUUID().slice(0, 8)}`,
    name,
    rules: draft.rules,
    limits: draft.limits,
    ...(draft.start !== undefined && { start: draft.start }),
  });
}
