import { expect, test } from '@playwright/test';
import { execSync } from 'node:child_process';
import { projectRoot } from '../build/setup/tools';

test('the built odds command names the cause of each bad line, and answers the next', () => {
  const lines = [
    Buffer.alloc(20_000_000, '['),
    Buffer.from('['.repeat(9_000)),
    Buffer.from([0xff, 0xfe, 0x00]),
    Buffer.from('{"rules":{"decks":1e9}}'),
    Buffer.from('{"rules":{},"cards":["8","8"],"up":"T"}'),
  ];
  const input = Buffer.concat(lines.flatMap((line) => [line, Buffer.from('\n')]));
  const output = execSync('npm run -s odds', { cwd: projectRoot, input, encoding: 'utf8' });
  expect(
    output
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { error: 'the line is longer than 10000 characters' },
    { error: expect.stringContaining('not JSON') },
    { error: expect.stringContaining('not JSON') },
    { error: 'decks must be a whole number from 1 to 8' },
    expect.objectContaining({ hit: expect.closeTo(-0.535361038366, 9), surrender: null }),
  ]);
});
