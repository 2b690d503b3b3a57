import { pipeline } from 'node:stream/promises';
import { linesOf } from './lines';

/** The whole of a command. Every line of its input gets an answer, a blank one too, so that the two stay in step. */
export function answerInput(answerLine: (line: string) => object | Promise<object>): void {
  async function* answers(chunks: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const line of linesOf(chunks)) yield `${JSON.stringify(await answerLine(line))}\n`;
  }
  pipeline(process.stdin.setEncoding('utf8'), answers, process.stdout).catch((error: unknown) => {
    // A reader that has had enough, such as `head`, is no fault. Windows calls a closed pipe EOF.
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE' || code === 'EOF') return;
    console.error(message);
    process.exitCode = 1;
  });
}
