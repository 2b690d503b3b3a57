import type { Direction, Fingers, Gesture } from '../../shared/controls/gestures';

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
/** A touch that is longer or further than this was more likely a short hold or swipe, and must not pass for a tap. */
const TAP = { ms: 500, distance: 18 };
export const TAP_GAP_MS = 450;
/** A swipe has come back if it ends within this share of its reach. */
const BACK_WITHIN = 0.5;

interface Track {
  from: Contact;
  to: Contact;
  furthest: Contact;
  lifted: boolean;
}

const distance = (from: Contact, to: Contact): number =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

const hasMoved = ({ from, furthest }: Track): boolean => distance(from, furthest) >= SWIPE_DISTANCE;

function wayOf(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

/** The way that a finger went, if it has come back. */
function wayOut(track: Track): Direction | null {
  const { from, to, furthest } = track;
  const way = wayOf(furthest.clientX - from.clientX, furthest.clientY - from.clientY);
  const axis = way === 'left' || way === 'right' ? 'clientX' : 'clientY';
  const isBack = (to[axis] - from[axis]) / (furthest[axis] - from[axis]) <= BACK_WITHIN;
  return hasMoved(track) && isBack ? way : null;
}

/** The swipes that deal, stand and split are not among these, so one that slips back a little still plays. */
function thereAndBack(tracks: Track[]): Gesture | null {
  const [way, ...others] = tracks.map(wayOut);
  if (!way || way === 'down' || others.some((other) => other !== way)) return null;
  if (tracks.length === 2) return `${way}AndBack:2`;
  return tracks.length === 1 && way !== 'up' ? `${way}AndBack:1` : null;
}

/** Turns the contacts of one or more fingers into taps, swipes and holds. */
export class Recogniser {
  private readonly tracks = new Map<number, Track>();
  private spent = false;
  private lastTap = { fingers: 0, time: -Infinity, run: 0 };

  down(contact: Contact): void {
    if (this.tracks.size === 0) this.spent = false;
    this.tracks.set(contact.pointerId, { from: contact, to: contact, furthest: contact, lifted: false });
  }

  move(contact: Contact): void {
    const track = this.tracks.get(contact.pointerId);
    if (!track || track.lifted) return;
    track.to = contact;
    // The way back may overshoot the start, and must not pass for the way out.
    const turned = hasMoved(track) && distance(track.furthest, contact) > distance(track.from, contact);
    if (!turned && distance(track.from, contact) > distance(track.from, track.furthest))
      track.furthest = contact;
  }

  /** The stroke is known when the last finger lifts. */
  up(contact: Contact): Stroke | 'unclear' | null {
    const track = this.tracks.get(contact.pointerId);
    if (!track) return null;
    this.move(contact);
    track.lifted = true;
    if ([...this.tracks.values()].some(({ lifted }) => !lifted)) return null;
    const stroke = this.spent || this.tracks.size > 4 ? null : this.strokeEndingAt(contact.timeStamp);
    this.tracks.clear();
    return stroke;
  }

  /** Asked once the last finger has been down for a while. A hold uses the contacts up. */
  hold(): Stroke | null {
    const tracks = [...this.tracks.values()];
    const resting = tracks.every((track) => !track.lifted && !hasMoved(track));
    if (tracks.length < 1 || tracks.length > 4 || this.spent || !resting) return null;
    this.spent = true;
    return { gesture: `hold:${tracks.length as Fingers}`, run: 1 };
  }

  cancel(): void {
    this.tracks.clear();
  }

  private direction(): Direction | null {
    const tracks = [...this.tracks.values()];
    const mean = (axis: 'clientX' | 'clientY'): number =>
      tracks.reduce((sum, { from, to }) => sum + to[axis] - from[axis], 0) / tracks.length;
    const [across, down] = [mean('clientX'), mean('clientY')];
    return Math.hypot(across, down) < SWIPE_DISTANCE ? null : wayOf(across, down);
  }

  private strokeEndingAt(time: number): Stroke | 'unclear' {
    const tracks = [...this.tracks.values()];
    const fingers = tracks.length as Fingers;
    const direction = this.direction();
    const began = Math.min(...tracks.map(({ from }) => from.timeStamp));
    const follows = fingers === this.lastTap.fingers && began - this.lastTap.time < TAP_GAP_MS;
    const run = follows && !direction ? this.lastTap.run + 1 : 1;
    // A pinch goes nowhere on average, but it is no tap.
    const isNoTap =
      time - began > TAP.ms || tracks.some(({ from, furthest }) => distance(from, furthest) > TAP.distance);
    this.lastTap = { fingers: isNoTap ? 0 : fingers, time, run };
    const scrub = thereAndBack(tracks);
    if (scrub) return { gesture: scrub, run: 1 };
    if (direction) return { gesture: `${direction}:${fingers}`, run };
    return isNoTap ? 'unclear' : { gesture: `tap:${fingers}`, run };
  }
}

/** Outside betting, two fingers tap in twos and three in threes. A tap that is part of one means nothing yet. */
export function multiTap({ gesture, run }: Stroke): Gesture | null {
  if (gesture === 'tap:2') return run % 2 === 0 ? 'doubleTap:2' : null;
  if (gesture === 'tap:3') return run % 3 === 0 ? 'tripleTap:3' : null;
  return gesture;
}
