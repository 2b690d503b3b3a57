import { expect, test, vi } from 'vitest';
import { languageFor, languageProblem } from './language';

vi.mock('electron', () => ({ app: {} }));

test.each([
  [[], 'system', ['es-419', 'en'], 'es'],
  [[], 'system', ['nl-BE', 'de_CH', 'en'], 'de'],
  [[], 'system', ['ja-JP'], 'ja'],
  [[], 'system', ['fr'], 'en'],
  [[], 'system', [], 'en'],
  [['--daily=2026-12-29', '--no-sandbox'], 'system', ['de'], 'de'],
  [[], 'en', ['de'], 'en'],
  [[], 'xx', ['de'], 'en'],
  [['--table=vegas'], 'ja', ['de'], 'ja'],
  [['--table=vegas', '--language', 'ES_mx'], 'ja', ['de'], 'es'],
  [['--language=xx'], 'ja', ['de'], 'ja'],
])('%j with the setting %s on a system in %j is in %s', (args, setting, system, code) =>
  expect(languageFor(args, setting, system)).toBe(code),
);

test.each(['table', 'bankroll', 'cards', 'spots', 'others', 'deal', 'user-data-dir'])(
  'a script that gives --%s gets English until a language is chosen',
  (option) => {
    expect(languageFor([`--${option}=1`], 'system', ['de'])).toBe('en');
    expect(languageFor([`--${option}`, '1'], 'system', ['de'])).toBe('en');
  },
);

test('a language that is missing or unknown is named', () => {
  expect(languageProblem(['--language'])).toEqual({ code: 'optionEmpty', option: 'language' });
  expect(languageProblem(['--language=fr'])).toMatchObject({ code: 'unknownLanguage', typed: 'fr' });
  expect(languageProblem(['--language=de-AT'])).toBeUndefined();
});
