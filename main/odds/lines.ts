/** The longest line that is read, in characters. */
export const MAX_LINE = 10_000;

/** Splits text into lines as it arrives. Of a line that is too long, only enough is kept to show that. */
export async function* linesOf(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line.replace(/\r$/, '');
        line = '';
      }
      line = (line + piece).slice(0, MAX_LINE + 2);
    }
  }
  if (line !== '') yield line;
}
