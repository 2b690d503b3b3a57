import { say } from '../audio/announcer';
import { Queue } from './queue';

export function reportFailure(error: unknown): void {
  console.error(error);
  say('That did not work. Your game is as it was.');
}

const queue = new Queue(reportFailure);

/** Everything that the player asks for takes its turn here. */
export const inTurn = (task: () => unknown): void => queue.add(task);
