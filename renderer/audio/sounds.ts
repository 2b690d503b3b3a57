import type { TableView } from '../../shared/view';
import { settings } from '../app/state';
import type { Cue } from '../table/timeline';
import { SOUNDS, type Note, type Sound } from './score';
import { panOf, soundOf } from './sound-cues';

/** Sounds need this much room to be told apart, even with no motion to wait for. */
const LEAST_GAP_MS = 60;
const FRAME_MS = 20;
const SLEEP_AFTER_MS = 3000;

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;
let sleep: number | undefined;
let pending: number[] = [];

function makeAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

function playNote(note: Note, volume: number, output: AudioNode): AudioScheduledSourceNode {
  const { context, noise } = (audio ??= makeAudio());
  const start = context.currentTime + note.at;
  const end = start + note.length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(note.level * volume, start + 0.004)
    .exponentialRampToValueAtTime(0.0001, end);
  envelope.connect(output);
  let source: AudioScheduledSourceNode;
  if (note.wave === 'noise') {
    source = new AudioBufferSourceNode(context, { buffer: noise });
    source
      .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: note.hertz }))
      .connect(envelope);
  } else {
    const tone = new OscillatorNode(context, { type: note.wave, frequency: note.hertz });
    if (note.glideTo)
      tone.frequency.setValueAtTime(note.hertz, start).exponentialRampToValueAtTime(note.glideTo, end);
    tone.connect(envelope);
    source = tone;
  }
  source.start(start);
  source.stop(end);
  return source;
}

function sound(name: Sound, pan: number): void {
  const { context } = (audio ??= makeAudio());
  void context.resume();
  const panner = new StereoPannerNode(context, { pan });
  panner.connect(context.destination);
  const sources = SOUNDS[name].map((note) => playNote(note, settings().soundVolume / 100, panner));
  let playing = sources.length;
  for (const source of sources) source.onended = () => --playing === 0 && panner.disconnect();
  // A running context keeps the processor awake, even in silence.
  clearTimeout(sleep);
  sleep = window.setTimeout(() => void context.suspend(), SLEEP_AFTER_MS);
}

/** Always a frame late, so that waking the sound card never holds up the answer to a key. */
export function playSound(name: Sound, { pan = 0, delay = 0 } = {}): void {
  if (settings().soundVolume > 0) pending.push(window.setTimeout(() => sound(name, pan), FRAME_MS + delay));
}

/** Plays a command's sounds in step with its motion, in place of any still to come from the last. */
export function playCues(cues: readonly Cue[], view: TableView): void {
  if (cues.length === 0) return;
  pending.forEach(clearTimeout);
  pending = [];
  let earliest = 0;
  for (const { event, at } of cues) {
    const name = soundOf(event, view);
    if (!name) continue;
    const delay = Math.max(at, earliest);
    earliest = delay + (event.type === 'settled' ? 6 : 1) * LEAST_GAP_MS;
    playSound(name, { pan: panOf(event, view), delay });
  }
}
