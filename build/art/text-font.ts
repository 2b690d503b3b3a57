import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';

/** Latin, Greek and Cyrillic; punctuation and currency; the minus sign. */
const RANGES = [
  [0x20, 0x4ff],
  [0x2000, 0x20cf],
  [0x2212, 0x2212],
] as const;

/** Galmuri without its thousands of Korean and Japanese glyphs, which held up each first window by 65 ms. */
export function textFont(): Promise<Buffer> {
  const whole = readFileSync(createRequire(import.meta.url).resolve('galmuri/dist/Galmuri11.ttf'));
  const kept = RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, step) => first + step),
  );
  return subsetFont(whole, String.fromCodePoint(...kept), { targetFormat: 'woff2' });
}
