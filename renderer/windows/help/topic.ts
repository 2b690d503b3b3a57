import type { CommandId } from '../../../shared/commands';
import type { Snapshot } from '../../../shared/snapshot';

/** A string is a paragraph. One that does not apply at this table is `false`. */
export type Block =
  | string
  | false
  | { heading: string }
  | { list: (string | false)[] }
  | { columns: string[]; rows: string[][] }
  | { button: CommandId };

/** What a page may draw on. It leaves out the cards, so that pages stay still during play. */
export type Facts = Pick<Snapshot, 'table' | 'currency' | 'settings'>;

/** A page of Help. It is data, so that it can be searched, and it takes its figures from the open table. */
export interface Topic {
  title: string;
  blocks: (facts: Facts) => Block[];
}

function textsOf(block: Block): (string | false)[] {
  if (typeof block !== 'object') return [block];
  if ('heading' in block) return [block.heading];
  if ('list' in block) return block.list;
  return 'rows' in block ? block.rows.flat() : [];
}

export const wordsOf = (query: string): string[] => query.toLowerCase().split(/\s+/).filter(Boolean);

/** The topics that hold every word, with those that have them in the title first. */
export function search(topics: readonly Topic[], words: string[], facts: Facts): Topic[] {
  const holdsAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  return topics
    .filter(({ title, blocks }) =>
      holdsAll([title, ...blocks(facts).flatMap(textsOf)].filter(Boolean).join('\n')),
    )
    .sort((a, b) => Number(holdsAll(b.title)) - Number(holdsAll(a.title)));
}
