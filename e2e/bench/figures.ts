export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Prints a figure beside its target. One over the limit fails the benchmark. */
export function report(
  measure: string,
  figure: number,
  atMost: number,
  unit: string,
  detail = '',
  limit = atMost,
): void {
  const met = figure <= atMost;
  const shown = Number(figure.toFixed(2));
  console.log(
    `${met ? 'met   ' : 'MISSED'} ${measure}: ${shown} ${unit} (at most ${atMost})${detail && `; ${detail}`}`,
  );
  if (!(figure <= limit)) process.exitCode = 1;
}
