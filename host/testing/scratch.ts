import { existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
/** A container may have only 64 MB there. */
const ENOUGH_BYTES = 2 ** 30;

function hasRoomInMemory(): boolean {
  if (!existsSync(MEMORY)) return false;
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize >= ENOUGH_BYTES;
}

/** A new folder for a host's files. A test's is in memory if it can be, where a sync is free. A benchmark's never is. */
export function scratchFolder(): string {
  const isTest = process.env.JEST_WORKER_ID !== undefined;
  return mkdtempSync(join(isTest && hasRoomInMemory() ? MEMORY : tmpdir(), 'isputnik-'));
}
