import type { CommandId } from '../../shared/commands';
import type { Snapshot } from '../../shared/snapshot';
import type { Platform } from './platform';

/** A string is a paragraph. One that does not apply at this table is `false`. */
export type Block =
  | string
  | false
  | { heading: string }
  | { list: (string | false)[] }
  | { columns: string[]; rows: string[][] }
  | { button: CommandId };

/** What a page may draw on. It leaves out the cards, so that pages stay still during play. */
export type Facts = Pick<Snapshot, 'table' | 'currency' | 'settings'> & { platform: Platform };

/** A page of Help. It is data, so that it can be searched, and it takes its figures from the open table. */
export interface Topic {
  title: string;
  blocks: (facts: Facts) => Block[];
}
