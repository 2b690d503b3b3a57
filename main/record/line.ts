import { crc32 } from 'node:zlib';
import { RuleFields, type Rules } from '../../shared/rules';
import { parseEntry, type Entry } from './entry';

const FORMAT = 1;
const RULE_NAMES = Object.keys(RuleFields.entries) as (keyof Rules)[];

/** Every round carries its rules, so that no line depends on another. Their names would double its length. */
export const packRules = (rules: Rules): unknown[] => RULE_NAMES.map((name) => rules[name]);

const unpackRules = (values: unknown): unknown =>
  Array.isArray(values) && Object.fromEntries(RULE_NAMES.map((name, index) => [name, values[index]]));

const contentOf = (entry: Entry): string =>
  JSON.stringify({
    format: FORMAT,
    ...entry,
    ...(entry.type === 'round' && { rules: packRules(entry.rules) }),
  });

export function makeLine(entry: Entry): string {
  const content = contentOf(parseEntry(entry) ?? entry);
  return `${content.slice(0, -1)},"check":${crc32(content)}}\n`;
}

/** Null for a line that is damaged or of another format. The check is of the content, not of its spacing. */
export function parseLine(line: string): Entry | null {
  let fields: Partial<Record<string, unknown>> | null;
  try {
    fields = JSON.parse(line.trim()) as typeof fields;
  } catch {
    return null;
  }
  if (fields?.format !== FORMAT) return null;
  const entry = parseEntry({ ...fields, rules: unpackRules(fields.rules) });
  return entry && crc32(contentOf(entry)) === fields.check ? entry : null;
}
