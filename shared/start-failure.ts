import type { StartFailure } from './ipc/shell';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** In paragraphs. The page shows them, or main does if there is no page. */
export const startFailureText = ({ cause, folder }: StartFailure): string[] => [
  'Vegas Blackjack could not start.',
  `The cause: ${cause}`,
  `Your saved game and your record are in the data folder: ${folder}`,
];
