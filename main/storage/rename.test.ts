import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { diskError } from './disk-errors';

const renameSync = vi.spyOn(fs, 'renameSync');
const { renamePatiently } = await import('./rename');

const failWith = (code) =>
  renameSync.mockImplementationOnce(() => {
    throw diskError(code);
  });

test('a file that a scanner holds is renamed once it lets go, and a full disk fails at once', () => {
  renameSync.mockReturnValue(undefined);
  failWith('EPERM');
  failWith('EBUSY');
  renamePatiently('from', 'to');
  expect(renameSync).toHaveBeenCalledTimes(3);
  failWith('ENOSPC');
  expect(() => renamePatiently('from', 'to')).toThrow();
});
