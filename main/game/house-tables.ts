import { randomUUID } from 'node:crypto';
import type { HouseDraft } from '../../shared/ipc/game';
import { failure, success, type Result } from '../../shared/result';
import { whyImpossible } from '../../shared/rules';
import {
  allTables,
  MAX_HOUSE_TABLES,
  MAX_NAME_LENGTH,
  type HouseTable,
  type Table,
} from '../../shared/tables';

/** By id or by name, in either case. */
export function findTable(tables: readonly Table[], wanted: string): Table | undefined {
  const key = wanted.trim().normalize().toLowerCase();
  return tables.find(({ id, name }) => id === key || name.toLowerCase() === key);
}

export function checkHouseTable(houseTables: readonly HouseTable[], draft: HouseDraft): Result<HouseTable> {
  const name = draft.name
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (name === '') return failure({ code: 'noName' });
  if (name.length > MAX_NAME_LENGTH) return failure({ code: 'nameTooLong' });
  const namesake = findTable(allTables(houseTables), name);
  if (namesake && namesake.id !== draft.id) return failure({ code: 'nameTaken', name });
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
  });
}
