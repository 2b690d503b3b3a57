import type { Entry } from '../entry';
import type { Upgrade } from './upgrade';
import { UPGRADE_1_TO_2 } from './upgrade-1-to-2';
import { UPGRADE_2_TO_3 } from './upgrade-2-to-3';
import { UPGRADE_3_TO_4 } from './upgrade-3-to-4';
import { UPGRADE_4_TO_5 } from './upgrade-4-to-5';
import { UPGRADE_5_TO_6 } from './upgrade-5-to-6';

const UPGRADES: readonly Upgrade[] = [
  UPGRADE_1_TO_2,
  UPGRADE_2_TO_3,
  UPGRADE_3_TO_4,
  UPGRADE_4_TO_5,
  UPGRADE_5_TO_6,
];

/** The format that the game writes. */
export const FORMAT = UPGRADES.length + 1;

const upgradesFrom = (format: number): Upgrade[] => UPGRADES.slice(format - 1);

/** Throws a `ValiError` if `data` is not a saved game of the format that it claims. */
export const upgradeSave = (data: unknown, format: number): unknown =>
  upgradesFrom(format).reduce((save, upgrade) => upgrade.save(save), data);

export const upgradeEntry = (data: unknown, format: number): Entry | null =>
  upgradesFrom(format).reduce((entry, upgrade) => entry && upgrade.entry(entry), data) as Entry | null;

/** An empty database counts as format 1, which had none. */
export const upgradeSql = (format: number): string =>
  upgradesFrom(format)
    .map(({ sql }) => sql)
    .join('\n');
