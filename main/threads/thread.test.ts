import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { bundle } from './testing';
import { Thread, ThreadCrashed } from './thread';

const entry = bundle({ jobs: 'main/threads/fixtures/jobs.ts' }).pathOf('jobs');

test('each caller gets its own answer, whatever the order', async () => {
  const thread = new Thread(entry, 1);
  expect(await Promise.all([thread.run('later', 'slow'), thread.run('add', 2, 3)])).toEqual(['slow', 5]);
});

test('it starts at the first call, ends when idle, and starts again', async () => {
  const started = vi.fn();
  process.on('worker', started);
  const thread = new Thread(entry, 1);
  await new Promise(setImmediate);
  expect(started).not.toHaveBeenCalled();
  const first = await thread.run('threadId');
  await once(started.mock.calls[0][0], 'exit');
  expect(await thread.run('threadId')).toBeGreaterThan(first);
  process.off('worker', started);
});

test('a job that throws fails alone', async () => {
  const thread = new Thread(entry);
  const before = await thread.run('threadId');
  await expect(thread.run('refuse')).rejects.toThrow('Not today.');
  expect(await thread.run('threadId')).toBe(before);
});

test.each(['exit', 'throwOutside'])(
  'a crash by %s fails every waiting call, and the next works',
  async (how) => {
    const thread = new Thread(entry, 1);
    const outcomes = await Promise.allSettled([thread.run('never'), thread.run(how)]);
    expect(outcomes.map(({ reason }) => reason instanceof ThreadCrashed)).toEqual([true, true]);
    expect(await thread.run('add', 1, 1)).toBe(2);
  },
);

test('a missing entry is a crash, not an uncaught error', async () => {
  await expect(new Thread(`${entry}.absent`).run('add')).rejects.toThrow(ThreadCrashed);
});
