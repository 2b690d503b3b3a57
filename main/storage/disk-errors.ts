const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the folder is read-only',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EBUSY: 'another program is using the file',
  EISDIR: 'a folder is in the way',
  ENOENT: 'the folder is gone',
};

export const diskError = (code: string): Error => Object.assign(new Error(code), { code });

export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

/** The cause of a failed read or write, in words that follow "because". */
export function diskCause(error: unknown): string {
  const code = errorCode(error) ?? 'unknown';
  return CAUSES[code] ?? `the disk gave an error (${code})`;
}
