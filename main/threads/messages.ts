/** The functions that a thread offers. Their arguments and results must survive a structured clone. */
export type Jobs = Record<string, (...args: never[]) => unknown>;

export interface Call {
  id: number;
  job: string;
  args: unknown[];
}

export type Reply = { id: number } & ({ value: unknown } | { error: unknown });
