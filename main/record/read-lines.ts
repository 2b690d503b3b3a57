import { readAt } from './files';

/** Far longer than any round, so a line that fills it is damage. */
const CHUNK_BYTES = 256 * 1024;
export const NEWLINE = 0x0a;

export interface Line {
  text: string;
  offset: number;
  /** In bytes, with its line break. */
  length: number;
}

/** The finished lines from `from` on, in fixed memory. An overlong line is given as dots. */
export function* readLines(file: number, from: number): Generator<Line> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let offset = from;
  for (let position = from; ;) {
    const chunk = readAt(file, position, buffer);
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const length = position + end + 1 - offset;
      yield { text: length > CHUNK_BYTES ? '...' : chunk.toString('utf8', start, end), offset, length };
      offset += length;
      start = end + 1;
    }
    if (chunk.length < CHUNK_BYTES) return;
    position += start || CHUNK_BYTES;
  }
}
