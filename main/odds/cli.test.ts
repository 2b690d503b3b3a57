import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

test('answers each line as it comes, and leaves quietly when its reader does', async () => {
  const cli = spawn(process.execPath, ['--import', 'tsx', fileURLToPath(new URL('cli.ts', import.meta.url))]);
  let complaints = '';
  cli.stderr.on('data', (text) => (complaints += text));
  const answers = createInterface({ input: cli.stdout });
  const ask = async (line) => {
    cli.stdin.write(`${line}\r\n`);
    return JSON.parse((await once(answers, 'line'))[0]);
  };
  expect(await ask('nonsense')).toHaveProperty('error');
  expect((await ask('{"rules":{},"cards":["8","8"],"up":"T"}')).hit).toBeCloseTo(-0.535361038366, 9);
  cli.stdout.destroy();
  await once(cli.stdout, 'close');
  cli.stdin.end('{}\n{}\n');
  expect(await once(cli, 'close')).toEqual([0, null]);
  expect(complaints).toBe('');
});
