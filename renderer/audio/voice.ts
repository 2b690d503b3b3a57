import { signal } from '@lit-labs/preact-signals';
import { IS_MAC, IS_WINDOWS } from '../app/platform';
import { settings } from '../app/state';
import { pronounce } from './pronunciation';

function howToGetAVoice(): string {
  if (IS_MAC) return 'Add one in System Settings, under Accessibility, Spoken Content';
  if (IS_WINDOWS) return 'Add one in Settings, under Time and Language, Speech';
  return 'Install the packages speech-dispatcher and speech-dispatcher-espeak-ng';
}

export const NO_VOICE = `This computer has no voice for the game. ${howToGetAVoice()}, then start the game again.`;

export const voices = signal<SpeechSynthesisVoice[]>([]);

let listed = false;
let speaking = false;

/** Put off until a voice is wanted, because Linux lists thousands: every language in every variant. */
export function listVoices(): void {
  if (listed) return;
  listed = true;
  const list = (): void => {
    const all = speechSynthesis
      .getVoices()
      .filter(({ name, localService }) => localService && !name.includes('+'));
    const english = all.filter(({ lang, name }) => /^en\b/i.test(lang) || name.startsWith('English'));
    voices.value = english.length > 0 ? english : all;
  };
  speechSynthesis.addEventListener('voiceschanged', list);
  list();
}

export function hush(): void {
  if (speaking) speechSynthesis.cancel();
  speaking = false;
}

/** Speaks after whatever is being said. Nothing ever waits for the end, which some systems never report. */
export function speak(text: string, onFailure?: () => void): void {
  const { voice, speechRate, speechPitch, speechVolume } = settings();
  if (voice !== '') listVoices();
  const utterance = new SpeechSynthesisUtterance(pronounce(text));
  utterance.lang = 'en';
  utterance.voice = voices.value.find(({ name }) => name === voice) ?? null;
  utterance.rate = speechRate / 100;
  utterance.pitch = speechPitch / 100;
  utterance.volume = speechVolume / 100;
  utterance.onerror = ({ error }) => {
    if (error !== 'interrupted' && error !== 'canceled') onFailure?.();
  };
  speaking = true;
  speechSynthesis.speak(utterance);
}
