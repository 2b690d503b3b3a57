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
  else refuse(result.problem);
}

export function tellResult(result: Result<string>): void {
  if (result.ok) say(result.value);
  else refuse(result.problem);
}

export async function play(command: Command): Promise<void> {
  show(await ask.play(command));
}

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  show(await ask.changeSettings(change));
}
