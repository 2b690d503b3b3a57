/** An expected failure is a value, with a sentence for the player. */
export type Result<T> = { ok: true; value: T } | Failure;

export interface Failure {
  ok: false;
  problem: string;
}

export const success = <T>(value: T): Result<T> => ({ ok: true, value });
export const failure = (problem: string): Failure => ({ ok: false, problem });

/** Names bad input in a message, cut short so that a long paste cannot swamp it. */
export const quoted = (text: string): string => `"${text.length > 24 ? `${text.slice(0, 24)}...` : text}"`;
