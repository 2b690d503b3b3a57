import { FluentBundle, FluentResource, FluentType, type FluentVariable } from '@fluent/bundle';
import type { CommandId } from '../controls/commands';
import { chosenKeys, keyFor, SIGN_NAMES } from '../controls/keys';
import type { Arguments, Pages } from './arguments';
import { pseudoText } from './pseudo';
import { inBothForms, written, type Spoken, type Words } from './words';

export type MessageId = keyof Arguments;

export type PageId = keyof Pages;
export type PageValues<Id extends PageId> = object extends Pages[Id]
  ? [values?: undefined]
  : [values: Pages<Words, Amount>[Id]];

/** A message that takes no values. */
export type PlainId = { [Id in MessageId]: object extends Arguments[Id] ? Id : never }[MessageId];

export interface Language {
  code: string;
  /** For `Intl`. */
  locale: string;
  /** The Fluent source of each file, by the word that its messages' names start with. */
  files: Record<string, string>;
}

export const PSEUDO_LANGUAGE = 'en-XA';

/** Its messages can be used in those of any other file. */
export const COMMON_FILE = 'common';

/** An amount of money. Before a noun, it may be said in another form: a 5 dollar chip. */
export interface Amount extends Spoken {
  readonly beforeNoun: Spoken;
}

type Value = Words | Amount | number | boolean;

class WordsValue extends FluentType<Words | Amount> {
  constructor(
    words: Words | Amount,
    readonly form: (words: Words) => string,
  ) {
    super(words);
  }

  toString(): string {
    return this.form(this.value);
  }
}

type FluentValue = FluentType<unknown> | string;

function BEFORE_NOUN([amount = '']: FluentValue[]): FluentValue {
  if (!(amount instanceof WordsValue) || typeof amount.value === 'string') return amount;
  return 'beforeNoun' in amount.value ? amount.form(amount.value.beforeNoun) : amount;
}

/** For a value that starts a sentence. */
function CAPITALISED([value = '']: FluentValue[]): FluentValue {
  if (typeof value !== 'string' && !(value instanceof WordsValue)) return value;
  return value.toString().replace(/^./u, (letter) => letter.toLocaleUpperCase(language().locale));
}

/** The key of a command, as the player has it and as it is said. */
function KEY([id]: FluentValue[]): FluentValue {
  const key = keyFor(id as CommandId) ?? '';
  return format('input-spoken-key', { key: SIGN_NAMES[key] ?? key }, written);
}

/** The keys that the kept messages were made with. */
let keysKept = chosenKeys();

let current:
  { language: Language; bundle: FluentBundle; parsed: Set<string>; plain: Map<string, Words> } | undefined;

/** Called whenever a word is wanted. The page reads a signal there, so that it is drawn again in a new language. */
let noteUse: (() => unknown) | undefined;

export function useLanguage(language: Language, onUse?: () => unknown): void {
  noteUse = onUse;
  const transform = language.code === PSEUDO_LANGUAGE ? pseudoText : undefined;
  const options = { useIsolating: false, functions: { BEFORE_NOUN, CAPITALISED, KEY }, transform };
  current = {
    language,
    bundle: new FluentBundle(language.locale, options),
    parsed: new Set(),
    plain: new Map(),
  };
}

function inUse(): NonNullable<typeof current> {
  noteUse?.();
  if (!current) throw new Error('Words were asked for before a language was chosen.');
  return current;
}

export const language = (): Language => inUse().language;

/** A file is parsed when one of its messages is first wanted, which spares the launch most of them. */
function bundleWith(name: string): FluentBundle {
  const { language, bundle, parsed } = inUse();
  for (const file of [COMMON_FILE, name.slice(0, name.indexOf('-'))]) {
    if (!parsed.has(file)) bundle.addResource(new FluentResource(language.files[file] ?? ''));
    parsed.add(file);
  }
  return bundle;
}

function format(id: string, values: Record<string, Value>, form: (words: Words) => string): string {
  const [name = '', attribute] = id.split('.');
  const bundle = bundleWith(name);
  const message = bundle.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) throw new Error(`The catalogue has no message ${id}.`);
  const variable = (value: Value): FluentVariable =>
    typeof value === 'object' ? new WordsValue(value, form) : typeof value === 'boolean' ? `${value}` : value;
  const variables = Object.entries(values).map(([key, value]) => [key, variable(value)] as const);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}

/** Where the name could be one of several, the values must do for them all. */
type Values<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void
  ? object extends All
    ? []
    : [All]
  : never;

const MOST_KEPT = 2000;

const hasTwoForms = (values: Record<string, Value>): boolean =>
  Object.values(values).some((value) => value instanceof Object);

function wordsOf(id: string, values: Record<string, Value> = {}): Words {
  return hasTwoForms(values) ? inBothForms((form) => format(id, values, form)) : format(id, values, written);
}

/** A message in the language in use. It is a plain string, unless a value is said differently from how it is written. */
export function t<Id extends MessageId>(id: Id, ...values: Values<Arguments<string, never>[Id]>): string;
export function t<Id extends MessageId>(id: Id, ...values: Values<Arguments<Words, Amount>[Id]>): Words;
export function t(id: MessageId, ...[values]: unknown[]): Words {
  const given = (values ?? {}) as Record<string, Value>;
  if (hasTwoForms(given)) return wordsOf(id, given);
  // The table asks for dozens of the same messages at every card, and the chart for a thousand at every step.
  const [{ plain }, key] = [inUse(), values ? id + JSON.stringify(values) : id];
  if (plain.size > MOST_KEPT || keysKept !== chosenKeys()) plain.clear();
  keysKept = chosenKeys();
  if (!plain.has(key)) plain.set(key, wordsOf(id, given));
  return plain.get(key) ?? '';
}

/** A message with no values that has a `.help` attribute, for Balloon Help. */
export type ControlId = { [Id in PlainId]: `${Id}.help` extends PlainId ? Id : never }[PlainId];

export const labelled = (id: ControlId): { label: string; help: string } => ({
  label: t(id),
  help: t(`${id}.help`),
});

/** Each attribute of a page of Help, by name and in order. */
export function attributesOf<Id extends keyof Pages>(
  id: Id,
  ...[values]: PageValues<Id>
): [name: string, words: Words][] {
  const names = Object.keys(bundleWith(id).getMessage(id)?.attributes ?? {});
  return names.map((name) => [name, wordsOf(`${id}.${name}`, values as Record<string, Value> | undefined)]);
}

/** The words that `Intl` supplies, such as the months, are disguised in the generated language too. */
export const fromIntl = (text: string): string =>
  language().code === PSEUDO_LANGUAGE ? pseudoText(text) : text;
