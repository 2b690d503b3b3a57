// What differs between the systems' voices.
import { language, t } from '../../shared/catalogue/t';
import { escaped, pairsIn } from '../../shared/catalogue/words';
import type { Platform } from '../../shared/controls/platform';

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>;

/** Not in the catalogue: the plain voices that come with macOS. Its others include bells, bubbles and whispers. */
const PLAIN_MAC_VOICES = [
  ...['Samantha', 'Daniel', 'Alex', 'Karen', 'Moira', 'Tessa', 'Rishi'],
  ...['Mónica', 'Monica', 'Paulina', 'Jorge', 'Anna', 'Markus', 'Petra', 'Kyoko', 'Otoya'],
];
/** Windows has ten steps each way, and ten steps make the voice three times as fast. */
const WINDOWS_STEPS = 10;

export const spokenLanguage = (): string => new Intl.Locale(language().code).language;

/** The voices that are made for the game's language. On Linux only the English name may say so. */
function nativeVoices<V extends Voice>(voices: V[]): V[] {
  const code = spokenLanguage();
  const inEnglish = new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;
  return voices.filter(({ lang, name }) => lang.split(/[-_]/)[0] === code || name.startsWith(inEnglish));
}

const isESpeak = ({ name }: Voice): boolean => /espeak/i.test(name);

/** eSpeak has Japanese, but says "Chinese letter" for every kanji. */
const readsItAll = (voice: Voice): boolean => spokenLanguage() !== 'ja' || !isESpeak(voice);

/** eSpeak reads a borrowed word by the language's own rules, so it is given those as they sound. */
export const speltFor = (voice: Voice | null, text: string): string =>
  (voice && isESpeak(voice) ? pairsIn(t('speech-for-espeak')) : []).reduce(
    (sofar, [word, sound]) =>
      sofar.replace(new RegExp(`(?<!\\p{L})${escaped(word)}(?!\\p{L})`, 'giu'), sound),
    text,
  );

export const hasNativeVoice = (voices: Voice[]): boolean => nativeVoices(voices).some(readsItAll);

/** Linux lists every voice again in each of its variants. */
export const localVoices = <V extends Voice>(listed: V[]): V[] =>
  listed.filter(({ name, localService }) => localService && !name.includes('+'));

/** The best that there are for the language. */
export function usableVoices<V extends Voice>(voices: V[]): V[] {
  const native = nativeVoices(voices);
  return [native.filter(readsItAll), native].find(({ length }) => length > 0) ?? voices;
}

/** Left to itself, a Mac that is set to another language takes the first voice by name, which is a novelty. */
export function defaultVoice<V extends Voice>(voices: V[]): V | undefined {
  const native = usableVoices(nativeVoices(voices));
  return (
    native.find((voice) => voice.default) ??
    PLAIN_MAC_VOICES.flatMap((plain) => native.filter(({ name }) => name.startsWith(plain)))[0] ??
    // Spain's or Latin America's, as the system has it.
    native.find(({ lang }) => lang === navigator.language) ??
    native[0]
  );
}

/** The rate to ask for, so that the voice speaks at `percent` of its usual pace. */
export function rateFor(percent: number, platform: Platform): number {
  if (platform !== 'windows') return percent / 100;
  const step = Math.round((WINDOWS_STEPS * Math.log(percent / 100)) / Math.log(3));
  // Chromium takes ten times the logarithm and cuts off the fraction, so this aims at the middle of the step.
  return Math.min(10 ** ((step + Math.sign(step) / 2) / WINDOWS_STEPS), 10);
}
