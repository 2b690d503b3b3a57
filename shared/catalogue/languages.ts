import { PSEUDO_LANGUAGE, t, type Language } from './t';

/** Each folder is a language, and is built into a file of its own. */
const FOLDERS = import.meta.glob<{ locale: string; sources: Record<string, string> }>('./*/index.ts', {
  import: 'default',
});

export const LANGUAGES = [...Object.keys(FOLDERS).map((path) => path.split('/')[1] ?? ''), PSEUDO_LANGUAGE];

/** The language that a typed code means: "EN", "en_GB" and "en-US" are all "en". */
export function languageOf(typed: string): string | undefined {
  const tag = typed.trim().replaceAll('_', '-').toLowerCase();
  return [tag, tag.split('-')[0]]
    .map((each) => LANGUAGES.find((code) => code.toLowerCase() === each))
    .find(Boolean);
}

export async function loadLanguage(code: string): Promise<Language> {
  const load = FOLDERS[`./${code === PSEUDO_LANGUAGE ? 'en' : code}/index.ts`];
  if (!load) throw new Error(`There is no catalogue for ${code}.`);
  const { locale, sources } = await load();
  const files = Object.entries(sources).map(
    ([path, source]) => [path.slice('./'.length, -'.ftl'.length), source] as const,
  );
  return { code, locale, files: Object.fromEntries(files) };
}

/** As the language itself has it: Deutsch, Español. */
export const languageName = (code: string): string =>
  t('common-capitalised', { text: new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code });
