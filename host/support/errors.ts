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

export const statusOf = (error: unknown): unknown => fieldOf(error, 'status');
