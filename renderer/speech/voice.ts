import { signal, type Signal } from '@lit-labs/preact-signals';
import type { Settings } from '../../shared/settings';
import type { Voices } from '../session/devices';
import type { Platform } from '../session/platform';
import { pronounce } from './pronunciation';

const WHERE_TO_GET_ONE: Record<Platform, string> = {
  mac: 'Add one in System Settings, under Accessibility, Spoken Content',
  windows: 'Add one in Settings, under Time and Language, Speech',
  linux: 'Install the packages speech-dispatcher and speech-dispatcher-espeak-ng',
};

function usableVoices(): SpeechSynthesisVoice[] {
  const all = speechSynthesis
    .getVoices()
    .filter(({ name, localService }) => localService && !name.includes('+'));
  const english = all.filter(({ lang, name }) => /^en\b/i.test(lang) || name.startsWith('English'));
  return english.length > 0 ? english : all;
}

/** The game's own voice. */
export class OwnVoice implements Voices {
  readonly howToGetOne: string;
  private listed: Signal<SpeechSynthesisVoice[]> | undefined;
  private speaking = false;

  constructor(
    platform: Platform,
    private readonly settings: () => Settings,
  ) {
    this.howToGetOne = `This computer has no voice for the game. ${WHERE_TO_GET_ONE[platform]}, then start the game again.`;
  }

  names(): string[] {
    return this.voices().map(({ name }) => name);
  }

  hush(): void {
    if (this.speaking) speechSynthesis.cancel();
    this.speaking = false;
  }

  /** Speaks after whatever is being said. Nothing ever waits for the end, which some systems never report. */
  speak(text: string, onFailure: () => void): void {
    const { voice, speechRate, speechPitch, speechVolume } = this.settings();
    const utterance = new SpeechSynthesisUtterance(pronounce(text));
    utterance.lang = 'en';
    if (voice !== '') utterance.voice = this.voices().find(({ name }) => name === voice) ?? null;
    utterance.rate = speechRate / 100;
    utterance.pitch = speechPitch / 100;
    utterance.volume = speechVolume / 100;
    utterance.onerror = ({ error }) => {
      if (error !== 'interrupted' && error !== 'canceled') onFailure();
    };
    this.speaking = true;
    speechSynthesis.speak(utterance);
  }

  /** Put off until a voice is wanted, because Linux lists thousands: every language in every variant. */
  private voices(): SpeechSynthesisVoice[] {
    if (this.listed) return this.listed.value;
    const listed = (this.listed = signal(usableVoices()));
    speechSynthesis.addEventListener('voiceschanged', () => (listed.value = usableVoices()));
    return listed.value;
  }
}
