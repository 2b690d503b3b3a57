const PATIENCE_MS = 1000;

/** News that follows from changing a control waits this long, so that the control is read out first. */
export const CONTROL_READ_MS = 300;

export const pause = (ms: number): Promise<null> => new Promise((resolve) => setTimeout(resolve, ms, null));

/** The answer, or null if it is slow, so that a busy or stuck coach never holds up the game. */
export const ifPrompt = <T>(answer: Promise<T>): Promise<T | null> =>
  Promise.race([answer, pause(PATIENCE_MS)]);
