import { signal, type Signal } from '@lit-labs/preact-signals';
import { language, t } from '../../shared/catalogue/t';
import type { Platform } from '../../shared/controls/platform';
import type { Settings } from '../../shared/game/settings';
import type { Voices } from '../session/devices';
import { macDefaultVoice, rateFor, usableVoices } from './system-voices';

/** A Mac lists its voices a moment after it is asked. */
const LISTING_MS = 1000;

/** The game's own voice. */
export class OwnVoice implements Voices {
  private listed: Signal<SpeechSynthesisVoice[]> | undefined;
  private speaking = false;
  private hasSpoken = false;
  /** On a Mac, what is to be said once its voices are known. */
  private waiting: (() => void)[] | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly settings: () => Settings,
  ) {}

  get howToGetOne(): string {
    return t('speech-no-voice', { platform: this.platform });
  }

  get whySilent(): string {
    return this.hasSpoken ? t('speech-stopped') : this.howToGetOne;
  }

  names(): string[] {
    return this.voices().map(({ name }) => name);
  }

  hush(): void {
    if (this.speaking) speechSynthesis.cancel();
    this.speaking = false;
    this.waiting?.splice(0);
  }

  /** Speaks after whatever is being said. Nothing ever waits for the end, which some systems never report. */
  speak(text: string, onFailure: () => void, onEnd?: () => void): void {
    if (this.platform === 'mac' && !this.listed) this.voices();
    if (this.waiting) return void this.waiting.push(() => this.speak(text, onFailure, onEnd));
    const { voice, speechRate, speechPitch, speechVolume } = this.settings();
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = new Intl.Locale(language().code).language;
    const chosen = voice === '' ? undefined : this.voices().find(({ name }) => name === voice);
    utterance.voice = chosen ?? (this.platform === 'mac' ? macDefaultVoice(this.voices()) : null) ?? null;
    utterance.rate = rateFor(speechRate, this.platform);
    utterance.pitch = speechPitch / 100;
    utterance.volume = speechVolume / 100;
    utterance.onstart = () => (this.hasSpoken = true);
    utterance.onend = () => onEnd?.();
    utterance.onerror = ({ error }) => {
      if (error !== 'interrupted' && error !== 'canceled') onFailure();
    };
    this.speaking = true;
    speechSynthesis.speak(utterance);
  }

  /** Put off until a voice is wanted, because Linux lists thousands: every language in every variant. */
  private voices(): SpeechSynthesisVoice[] {
    if (this.listed) return this.listed.value;
    const listed = (this.listed = signal(usableVoices(speechSynthesis.getVoices())));
    speechSynthesis.addEventListener('voiceschanged', () => {
      listed.value = usableVoices(speechSynthesis.getVoices());
      this.stopWaiting();
    });
    if (this.platform === 'mac' && listed.value.length === 0) {
      this.waiting = [];
      setTimeout(() => this.stopWaiting(), LISTING_MS);
    }
    return listed.value;
  }

  private stopWaiting(): void {
    const waiting = this.waiting ?? [];
    this.waiting = null;
    for (const speak of waiting) speak();
  }
}
