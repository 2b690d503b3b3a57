import { pipeline } from 'node:stream/promises';
import { answerLine } from './answer';
import { linesOf } from './lines';

async function* answers(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of linesOf(chunks)) yield `${JSON.stringify(answerLine(line))}\n`;
}

pipeline(process.stdin.setEncoding('utf8'), answers, process.stdout).catch((error: unknown) => {
  // A reader that has had enough, such as `head`, is no fault. Windows calls a closed pipe EOF.
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'EPIPE' || code === 'EOF') return;
  console.error(message);
  process.exitCode = 1;
});
