import { deviceKey, readText, storageFailed, writeText } from '../storage/storage.js';
import { api, ApiError } from './api.js';

const RELOADED_AT = deviceKey('reloaded-at');
const RELOAD_AT_MOST_EVERY_MS = 60_000;

/**
 * A script that fails to load while the host answers belongs to an older build, and a reload mends that.
 * Call it only where a page is opening, never in mid-play. The error is thrown on if no reload follows.
 */
export async function reloadIfStale(error: unknown): Promise<never> {
  const reloadedLately = Date.now() - Number(readText(RELOADED_AT)) < RELOAD_AT_MOST_EVERY_MS;
  if (error instanceof ApiError || reloadedLately) throw error;
  await api('GET /health');
  writeText(RELOADED_AT, String(Date.now()));
  // Without a stored mark, the next page could not know that it is already the second try.
  if (storageFailed.peek()) throw error;
  location.reload();
  return new Promise(() => undefined);
}
