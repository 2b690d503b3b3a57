import { expect, test, vi } from 'vitest';
import { Turns } from './turns';

test('tasks run in order, a nested one before those typed later, and a failure stops none', async () => {
  const done = [];
  const queue = new Turns((error) => done.push(error.message));
  let release;
  queue.add(() => new Promise((resolve) => (release = resolve)));
  queue.add(() => queue.add(() => done.push('nested')));
  queue.add(() => Promise.reject(new Error('failed')));
  queue.add(() => done.push('last'));
  expect(done).toEqual([]);
  release();
  await vi.waitFor(() => expect(done).toEqual(['nested', 'failed', 'last']), 60_000);
});
