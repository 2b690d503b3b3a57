import type { Sound, Sounds } from '../session/devices';
import { playNote } from './notes';
import { SOUNDS } from './score';

/** Sounds need this much room to be told apart, even with no motion to wait for. */
const LEAST_GAP_MS = 60;
const RESULT_GAP_MS = 360;
const RESULTS: readonly Sound[] = ['win', 'blackjack', 'charlie', 'push', 'lose', 'bust'];
const FRAME_MS = 20;
const SLEEP_AFTER_MS = 3000;

/** Makes each sound from its score as it is played. */
export class Synthesiser implements Sounds {
  private context: AudioContext | undefined;
  private sleep: number | undefined;
  private readonly pending = new Set<number>();
  private freeAt = 0;

  /** `volume` runs from 0 to 1. */
  constructor(private readonly volume: () => number) {}

  /** Always a frame late, so that waking the sound card never holds up the answer to a key. */
  play(sound: Sound, pan = 0, { isVital } = { isVital: false }): void {
    if (this.volume() === 0) return;
    const now = performance.now();
    const start = Math.max(now + FRAME_MS, this.freeAt);
    this.freeAt = start + (RESULTS.includes(sound) ? RESULT_GAP_MS : LEAST_GAP_MS);
    const timer = window.setTimeout(() => {
      this.pending.delete(timer);
      this.sound(sound, pan);
    }, start - now);
    if (!isVital) this.pending.add(timer);
  }

  cancel(): void {
    this.pending.forEach((timer) => clearTimeout(timer));
    this.pending.clear();
    this.freeAt = 0;
  }

  private sound(name: Sound, pan: number): void {
    const context = (this.context ??= new AudioContext());
    void context.resume();
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(context.destination);
    const sources = SOUNDS[name].map((note) => playNote(context, note, this.volume(), panner));
    let playing = sources.length;
    for (const source of sources) source.onended = () => --playing === 0 && panner.disconnect();
    // A running context keeps the processor awake, even in silence.
    clearTimeout(this.sleep);
    this.sleep = window.setTimeout(() => void context.suspend(), SLEEP_AFTER_MS);
  }
}
