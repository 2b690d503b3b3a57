import { problemText } from '../../shared/problem-text';
import type { Command } from '../../shared/play';
import type { Result } from '../../shared/result';
import type { Settings } from '../../shared/settings';
import type { Update } from '../../shared/snapshot';
import { say } from '../audio/announcer';
import { narrate } from '../audio/narration';
import { playCues, playSound } from '../audio/sounds';
import { tempo } from '../mac/screen';
import { animateTable } from '../table/motion';
import { timeline } from '../table/timeline';
import { ask } from './bridge';
import { lastInput, latest } from './state';

/** The state changes first. Words, motion and sound follow, and any of them can be cut short. */
export function show(update: Update): void {
  const before = latest.value;
  const cues = timeline(update.events, tempo.value);
  const afterRedraw = animateTable(cues, before?.view);
  latest.value = update.snapshot;
  const text = narrate(update, lastInput.value);
  if (text) say(text);
  afterRedraw(update.snapshot.view);
  if (update.refusal) playSound('refusal');
  else playCues(cues, update.snapshot.view);
}

export function refuse(reason: string): void {
  say(reason);
  playSound('refusal');
}

export function showResult(result: Result<Update>): void {
  if (result.ok) show(result.value);
  else refuse(problemText(result.problem));
}

export function tellResult<T>(result: Result<T>, wording: (value: T) => string): void {
  if (result.ok) say(wording(result.value));
  else refuse(problemText(result.problem));
}

export async function play(command: Command): Promise<void> {
  show(await ask.play(command));
}

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  show(await ask.changeSettings(change));
}

const RESIZED = {
  zoomedIn: 'Zoomed in.',
  zoomedOut: 'Zoomed out.',
  fullScreenOn: 'Full screen on.',
  fullScreenOff: 'Full screen off.',
  enlarged: 'Window enlarged.',
  restored: 'Window restored.',
};

export async function resize(how: Parameters<typeof ask.resize>[0]): Promise<void> {
  tellResult(await ask.resize(how), (resized) => RESIZED[resized]);
}

export const savedText = (saved: { file: string } | null): string =>
  saved ? `Saved as ${saved.file}.` : 'Nothing was saved.';
