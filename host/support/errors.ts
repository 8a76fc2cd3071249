/** Stops the start. Its message is the one line that the person who started the host reads. */
export class StartError extends Error {}

function fieldOf(error: unknown, name: string): unknown {
  return typeof error === 'object' && error !== null ? Reflect.get(error, name) : undefined;
}

function textOf(error: unknown, name: string): string | undefined {
  const value = fieldOf(error, name);
  return typeof value === 'string' ? value : undefined;
}

export const messageOf = (error: unknown): string => textOf(error, 'message') ?? String(error);

/** A system or SQLite code, such as `ENOENT` or `SQLITE_FULL`; empty if the error has none. */
export const codeOf = (error: unknown): string => textOf(error, 'code') ?? '';

const DISK_FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'the disk is full'],
  [/^(SQLITE_READONLY|EROFS)/, 'it is read-only'],
  [/^(SQLITE_CANTOPEN|EACCES|EPERM)/, 'it cannot be opened for writing'],
  [/^(SQLITE_IOERR|EIO)/, 'the disk is full or failing'],
];

/** What is wrong with the disk, in words, if that is what SQLite or the system complains of. */
export const diskFaultOf = (error: unknown): string | undefined =>
  DISK_FAULTS.find(([codes]) => codes.test(codeOf(error)))?.[1];

export const statusOf = (error: unknown): unknown => fieldOf(error, 'status');
