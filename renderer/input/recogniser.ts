import type { Direction, Fingers, Gesture } from '../../shared/gestures';

export interface Contact {
  pointerId: number;
  clientX: number;
  clientY: number;
  timeStamp: number;
}

/** A gesture as it was made. `run` counts quick taps in a row with the same fingers. */
export interface Stroke {
  gesture: Gesture;
  run: number;
}

const SWIPE_DISTANCE = 30;
const TAP_GAP_MS = 450;

interface Track {
  from: Contact;
  to: Contact;
  lifted: boolean;
}

/** Turns the contacts of one or more fingers into taps, swipes and holds. */
export class Recogniser {
  private readonly tracks = new Map<number, Track>();
  private spent = false;
  private lastTap = { fingers: 0, time: -Infinity, run: 0 };

  down(contact: Contact): void {
    if (this.tracks.size === 0) this.spent = false;
    this.tracks.set(contact.pointerId, { from: contact, to: contact, lifted: false });
  }

  move(contact: Contact): void {
    const track = this.tracks.get(contact.pointerId);
    if (track && !track.lifted) track.to = contact;
  }

  /** The stroke is known when the last finger lifts. */
  up(contact: Contact): Stroke | null {
    const track = this.tracks.get(contact.pointerId);
    if (!track) return null;
    Object.assign(track, { to: contact, lifted: true });
    if ([...this.tracks.values()].some(({ lifted }) => !lifted)) return null;
    const stroke = this.spent || this.tracks.size > 4 ? null : this.strokeEndingAt(contact.timeStamp);
    this.tracks.clear();
    return stroke;
  }

  /** Asked once a finger has been down for a while. A hold uses the contact up. */
  hold(): Stroke | null {
    if (this.tracks.size !== 1 || this.spent || this.direction()) return null;
    this.spent = true;
    return { gesture: 'hold:1', run: 1 };
  }

  cancel(): void {
    this.tracks.clear();
  }

  private direction(): Direction | null {
    const tracks = [...this.tracks.values()];
    const mean = (axis: 'clientX' | 'clientY'): number =>
      tracks.reduce((sum, { from, to }) => sum + to[axis] - from[axis], 0) / tracks.length;
    const [across, down] = [mean('clientX'), mean('clientY')];
    if (Math.hypot(across, down) < SWIPE_DISTANCE) return null;
    if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
    return down > 0 ? 'down' : 'up';
  }

  private strokeEndingAt(time: number): Stroke | null {
    const tracks = [...this.tracks.values()];
    const fingers = tracks.length as Fingers;
    const direction = this.direction();
    const began = Math.min(...tracks.map(({ from }) => from.timeStamp));
    const follows = fingers === this.lastTap.fingers && began - this.lastTap.time < TAP_GAP_MS;
    const run = follows && !direction ? this.lastTap.run + 1 : 1;
    // A pinch goes nowhere on average, but it is no tap.
    const moved = tracks.some(
      ({ from, to }) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) >= SWIPE_DISTANCE,
    );
    this.lastTap = { fingers: moved ? 0 : fingers, time, run };
    if (direction) return { gesture: `${direction}:${fingers}`, run };
    return moved ? null : { gesture: `tap:${fingers}`, run };
  }
}

/** Outside betting, two fingers tap in twos and three in threes. A tap that is part of one means nothing yet. */
export function multiTap({ gesture, run }: Stroke): Gesture | null {
  if (gesture === 'tap:2') return run % 2 === 0 ? 'doubleTap:2' : null;
  if (gesture === 'tap:3') return run % 3 === 0 ? 'tripleTap:3' : null;
  return gesture;
}
