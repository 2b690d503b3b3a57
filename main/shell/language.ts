import { app } from 'electron';
import { parseArgs } from 'node:util';
import { languageOf, LANGUAGES, loadLanguage } from '../../shared/catalogue/languages';
import { language, useLanguage, type Language } from '../../shared/catalogue/t';
import type { Problem } from '../../shared/game/problems';
import type { Settings } from '../../shared/game/settings';
import { typingLocale } from './locale';

/** Scripts that were written for release 2.0.0 look for English names, whatever the system's language. */
const OPTIONS_OF_RELEASE_2 = ['table', 'bankroll', 'cards', 'spots', 'others', 'deal', 'user-data-dir'];

const optionsIn = (args: string[]): Record<string, string | boolean | undefined> =>
  parseArgs({ args, strict: false, options: { language: { type: 'string' } } }).values;

/** What `--language` asks for, if that is a language. */
export const askedLanguage = (args: string[]): string | undefined =>
  languageOf(String(optionsIn(args).language ?? ''));

/** `preferred` is the system's languages, best first. */
export function languageFor(args: string[], setting: Settings['language'], preferred: string[]): string {
  const isScript = OPTIONS_OF_RELEASE_2.some((name) => name in optionsIn(args));
  const wanted = setting !== 'system' ? [setting] : isScript ? [] : preferred;
  return askedLanguage(args) ?? wanted.map(languageOf).find(Boolean) ?? 'en';
}

/** Before the saved game is read, a failure is told in the language that a first launch would have. */
export async function startLanguage(args: string[]): Promise<void> {
  useLanguage(await loadLanguage(languageFor(args, 'system', systemLanguages())));
}

export const systemLanguages = (): string[] =>
  app.commandLine.hasSwitch('lang')
    ? [app.commandLine.getSwitchValue('lang')]
    : app.getPreferredSystemLanguages();

/** Figures are written as the player's region has them, if it speaks the language: $1,000 in Mexico. English has one form. */
export function languageHere(): Language {
  const [inUse, locale] = [language(), typingLocale()];
  return inUse.code !== 'en' && new Intl.Locale(locale).language === inUse.code
    ? { ...inUse, locale }
    : inUse;
}

/** Gives whether that was a change. */
export async function switchLanguage(code: string | undefined): Promise<boolean> {
  if (!code || code === language().code) return false;
  useLanguage(await loadLanguage(code));
  return true;
}

export function languageProblem(args: string[]): Problem | undefined {
  const typed = optionsIn(args).language;
  if (typed === undefined) return undefined;
  if (typeof typed !== 'string' || typed.trim() === '' || typed.startsWith('--'))
    return { code: 'optionEmpty', option: 'language' };
  return languageOf(typed) ? undefined : { code: 'unknownLanguage', typed, known: LANGUAGES };
}
