import type { Venue } from '../../shared/career/venues';
import type { Settings } from '../../shared/game/settings';
import type { Ambience } from '../session/devices';
import { lettersWide } from '../system7/letters';
import { noiseIn, playNote } from './notes';
import { ROOM_SECONDS, ROOMS, TUNES } from './venues';

/** Of the usual loudness, while words are being said. Without a sign of a listener it gives way only a little. */
const DUCKED = { heard: 0.2, unsure: 0.7 };
const SECONDS_A_LETTER = 0.065;
/** The room has no high notes, so this is enough, and keeps its loop small. */
const ROOM_SAMPLE_RATE = 11_025;

async function roomLoop(venue: Venue): Promise<AudioBuffer> {
  const { hum, notes } = ROOMS[venue];
  const context = new OfflineAudioContext(1, ROOM_SECONDS * ROOM_SAMPLE_RATE, ROOM_SAMPLE_RATE);
  const noise = noiseIn(context);
  noise
    .connect(new BiquadFilterNode(context, { frequency: hum }))
    .connect(new GainNode(context, { gain: 0.08 }))
    .connect(context.destination);
  noise.start();
  for (const note of notes()) playNote(context, note, 1, context.destination);
  return context.startRendering();
}

interface Playing {
  venue: Venue;
  context: AudioContext;
  ducking: GainNode;
  room: GainNode;
}

/** A casino's tune and the sound of its room. Anywhere else it holds no audio device at all. */
export class CasinoAmbience implements Ambience {
  private playing: Playing | null = null;
  private quietUntil = 0;

  constructor(
    private readonly settings: () => Pick<Settings, 'musicVolume' | 'roomVolume'>,
    private readonly hasListener: () => boolean,
  ) {}

  enter(venue: Venue | null): void {
    const { musicVolume, roomVolume } = this.settings();
    const wanted = musicVolume + roomVolume > 0 ? venue : null;
    if (wanted !== (this.playing?.venue ?? null)) {
      void this.playing?.context.close();
      this.playing = wanted && this.start(wanted);
      this.duck();
    }
    this.playing?.room.gain.setTargetAtTime(roomVolume / 100, this.playing.context.currentTime, 0.3);
  }

  playTune(): void {
    const volume = this.settings().musicVolume / 100;
    if (!this.playing || volume === 0) return;
    const { venue, context, ducking } = this.playing;
    for (const note of TUNES[venue]()) playNote(context, note, volume, ducking);
  }

  /** Some speakers never tell when they have finished, so it goes by the length of the words. */
  makeRoomFor(text: string, interrupts: boolean): void {
    const now = performance.now();
    this.quietUntil =
      (interrupts ? now : Math.max(now, this.quietUntil)) + 1000 * SECONDS_A_LETTER * lettersWide(text);
    this.duck();
  }

  private duck(): void {
    const seconds = (this.quietUntil - performance.now()) / 1000;
    if (!this.playing || seconds <= 0) return;
    const now = this.playing.context.currentTime;
    this.playing.ducking.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(DUCKED[this.hasListener() ? 'heard' : 'unsure'], now, 0.02)
      .setTargetAtTime(1, now + seconds, 0.4);
  }

  private start(venue: Venue): Playing {
    const context = new AudioContext({ latencyHint: 'playback' });
    const [ducking, room] = [new GainNode(context), new GainNode(context, { gain: 0 })];
    room.connect(ducking).connect(context.destination);
    void roomLoop(venue).then((buffer) => {
      if (context.state === 'closed') return;
      const loop = new AudioBufferSourceNode(context, { buffer, loop: true });
      loop.connect(room);
      loop.start();
    });
    return { venue, context, ducking, room };
  }
}
