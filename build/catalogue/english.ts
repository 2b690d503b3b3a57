import { useLanguage } from '../../shared/catalogue/t';
import { readSources } from './messages';

/** For tests and benchmarks, which have no build to load the catalogue for them. */
export const useCatalogue = (code: string, locale = code): void =>
  useLanguage({ code, locale, files: readSources(code) });

export const useEnglish = (): void => useCatalogue('en', 'en-GB');
