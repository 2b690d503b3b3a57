import { say } from '../audio/announcer';
import { Queue } from './queue';

export function reportFailure(error: unknown): void {
  console.error(error);
  say('That did not work. Your game is as it was.');
}

const queue = new Queue(reportFailure);

/** Everything that the player asks for takes its turn here. */
export const inTurn = (task: () => unknown): void => queue.add(task);

let submissions = 0;

/** Keys typed meanwhile are for whatever comes after the dialog, so they must wait with it. */
export const isSubmitting = (): boolean => submissions > 0;

/** For a dialog that closes only once main has agreed. */
export function submitInTurn(task: () => Promise<void>): void {
  submissions++;
  inTurn(() => task().finally(() => submissions--));
}
