import { signal } from '@lit-labs/preact-signals';
import { useLanguage, type Language } from '../../shared/catalogue/t';

const changes = signal(0);

/** Everything that has shown a word is drawn again. */
export function showLanguage(language: Language): void {
  document.documentElement.lang = language.code;
  useLanguage(language, () => changes.value);
  changes.value++;
}
