import { signal, type Signal } from '@lit-labs/preact-signals';
import { t } from '../../shared/catalogue/t';
import type { Platform } from '../../shared/controls/platform';
import type { Settings } from '../../shared/game/settings';
import type { Voices } from '../session/devices';
import {
  defaultVoice,
  hasNativeVoice,
  localVoices,
  rateFor,
  speltFor,
  spokenLanguage,
  usableVoices,
} from './system-voices';

/** A system lists its voices a moment after it is asked. */
const LISTING_MS = 1000;

/** The game's own voice. */
export class OwnVoice implements Voices {
  private listed: Signal<SpeechSynthesisVoice[]> | undefined;
  private speaking = false;
  private hasSpoken = false;
  /** The language that the player has been told has no voice. */
  private warnedOf = '';
  /** What is to be said once the voices are known. */
  private waiting: (() => void)[] | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly settings: () => Settings,
    /** Shows a warning that the voice gives by itself. */
    private readonly show?: (warning: string) => void,
  ) {}

  get howToGetOne(): string {
    return t('speech-no-voice', { platform: this.platform });
  }

  get whySilent(): string {
    return this.hasSpoken ? t('speech-stopped') : this.howToGetOne;
  }

  get whyForeign(): string | null {
    const voices = this.voices();
    return voices.length > 0 && !hasNativeVoice(voices)
      ? t('speech-foreign-voice', { platform: this.platform })
      : null;
  }

  names(): string[] {
    return usableVoices(this.voices()).map(({ name }) => name);
  }

  hush(): void {
    if (this.speaking) speechSynthesis.cancel();
    this.speaking = false;
    this.waiting?.splice(0);
  }

  /** Speaks after whatever is being said. Nothing ever waits for the end, which some systems never report. */
  speak(text: string, onFailure: () => void, onEnd?: () => void): void {
    // Elsewhere the system finds a good English voice by itself.
    const choosesVoice = this.platform === 'mac' || spokenLanguage() !== 'en';
    if (choosesVoice) this.voices();
    if (choosesVoice && this.waiting) return void this.waiting.push(() => this.speak(text, onFailure, onEnd));
    // The welcome tries the voice unasked, and whoever has not asked for it need not hear how to get one.
    if (this.listed && this.settings().ownVoice) this.warnIfForeign();
    const { voice } = this.settings();
    const utterance = this.utteranceOf(text, spokenLanguage());
    const chosen = voice === '' ? undefined : usableVoices(this.voices()).find(({ name }) => name === voice);
    utterance.voice = chosen ?? (choosesVoice ? defaultVoice(this.voices()) : null) ?? null;
    utterance.text = speltFor(utterance.voice, text);
    utterance.onstart = () => (this.hasSpoken = true);
    utterance.onend = () => onEnd?.();
    utterance.onerror = ({ error }) => {
      if (error !== 'interrupted' && error !== 'canceled') onFailure();
    };
    this.speaking = true;
    speechSynthesis.speak(utterance);
  }

  private utteranceOf(text: string, lang: string): SpeechSynthesisUtterance {
    const { speechRate, speechPitch, speechVolume } = this.settings();
    return Object.assign(new SpeechSynthesisUtterance(text), {
      lang,
      rate: rateFor(speechRate, this.platform),
      pitch: speechPitch / 100,
      volume: speechVolume / 100,
    });
  }

  /** In English first, since the voice that there is may make nothing of the player's language. */
  private warnIfForeign(): void {
    const why = this.warnedOf !== spokenLanguage() && this.whyForeign;
    if (!why) return;
    this.warnedOf = spokenLanguage();
    this.show?.(why);
    if (this.warnedOf !== 'en')
      speechSynthesis.speak(this.utteranceOf(t('speech-foreign-voice.in-english'), 'en'));
    speechSynthesis.speak(this.utteranceOf(why, this.warnedOf));
  }

  /** Put off until a voice is wanted, because Linux lists thousands: every language in every variant. */
  private voices(): SpeechSynthesisVoice[] {
    if (this.listed) return this.listed.value;
    const listed = (this.listed = signal(localVoices(speechSynthesis.getVoices())));
    speechSynthesis.addEventListener('voiceschanged', () => {
      listed.value = localVoices(speechSynthesis.getVoices());
      this.stopWaiting();
    });
    if (listed.value.length === 0) {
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
