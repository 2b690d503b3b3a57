import { readSync } from 'node:fs';

/** Far longer than any round, so a line that fills it is damage. */
const CHUNK_BYTES = 256 * 1024;
const [NEWLINE, RETURN] = [0x0a, 0x0d];

interface Line {
  text: string;
  /** Where the next line starts. */
  end: number;
  /** False for a last line with no line break. */
  finished: boolean;
}

/** The lines from byte `from` on, in fixed memory. An overlong line is given as dots. */
export function* readLines(file: number, from: number): Generator<Line> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let offset = from;
  for (let position = from; ;) {
    const chunk = buffer.subarray(0, readSync(file, buffer, 0, CHUNK_BYTES, position));
    // An old Macintosh editor ends its lines with a return alone.
    const lineEnd = chunk.includes(NEWLINE) ? NEWLINE : RETURN;
    let start = 0;
    const textTo = (end: number): string => (offset < position ? '...' : chunk.toString('utf8', start, end));
    for (let end = chunk.indexOf(lineEnd); end >= 0; end = chunk.indexOf(lineEnd, start)) {
      yield { text: textTo(end), end: position + end + 1, finished: true };
      start = end + 1;
      offset = position + start;
    }
    if (chunk.length < CHUNK_BYTES) {
      const end = position + chunk.length;
      if (offset < end) yield { text: textTo(chunk.length), end, finished: false };
      return;
    }
    position += start || CHUNK_BYTES;
  }
}
