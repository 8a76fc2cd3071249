import { effect, signal } from '@preact/signals';
import { currentUser, fetchMe, isGuest, memberKey } from '../session/session.js';
import { keysUnder, readJson, remove, writeJson } from '../storage/storage.js';
import { api, ApiError, offline } from '../net/api.js';
import { coalesced } from '../net/coalesce.js';

const RETRY_MS = 30_000;

interface Entry {
  readonly path: string;
  readonly body: object;
  readonly queuedAt: number;
}

/** Rises with every result that the host has stored, for boards that should then be read again. */
export const deliveries = signal(0);

/** Until the returned function is called. */
export function afterEachDelivery(action: () => void): () => void {
  const before = deliveries.peek();
  return deliveries.subscribe((count) => count > before && action());
}

const awaited = new Map<string, (answer: unknown) => void>();

// One storage key for each entry, so that two tabs never write over each other's.
const prefix = () => memberKey('outbox:');

function entries(): [string, Entry][] {
  return keysUnder(prefix())
    .map((key): [string, Partial<Entry> | null] => [key, readJson(key) as Partial<Entry> | null])
    .filter((pair): pair is [string, Entry] => typeof pair[1]?.path === 'string')
    .sort(([, a], [, b]) => a.queuedAt - b.queuedAt);
}

/** Whether a result whose id starts like this is still on the device. */
export const hasUnsent = (idStart: string): boolean => keysUnder(prefix() + idStart).length > 0;

/** The bodies that wait to be sent to `path`, oldest first. */
export const unsentTo = (path: string): object[] =>
  entries().flatMap(([, entry]) => (entry.path === path ? [entry.body] : []));

/** Only the host's own verdict counts: a gateway's 403 or 404 says nothing about the entry. */
const isInvalid = ({ status, reason }: ApiError): boolean =>
  status === 400 || status === 413 || (status === 404 && reason?.startsWith('unknown-') === true);

async function deliver(key: string, { path, body }: Entry): Promise<void> {
  try {
    const answer = await api.postResult(path, body);
    remove(key);
    awaited.get(key)?.(answer);
    deliveries.value++;
  } catch (error) {
    if (!(error instanceof ApiError) || error.status === 0 || error.status === 429) throw error;
    // What an admin has just played while previewing is not the member's. An older entry may well be.
    const isPreviewers = error.reason === 'home-preview' && awaited.has(key);
    if (isInvalid(error) || isPreviewers) remove(key);
  }
}

const flush = coalesced(async () => {
  const waiting = entries();
  try {
    // Another tab may have switched the device to someone else, who must not get these results.
    if (waiting.length === 0 || (await fetchMe()).user.id !== currentUser().id) return;
    for (const [key, entry] of waiting) await deliver(key, entry);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
});

/**
 * Keeps a result on the device until the host has stored it or called it invalid. Resolves to the host's
 * answer, or to `null` if it did not take the result at once. A guest's results go nowhere.
 */
export async function sendResult<Answer>(id: string, path: string, body: object): Promise<Answer | null> {
  if (isGuest()) return null;
  const key = prefix() + id;
  let answer: Answer | null = null;
  writeJson(key, { path, body, queuedAt: Date.now() } satisfies Entry);
  awaited.set(key, (given) => (answer = given as Answer));
  await flush();
  awaited.delete(key);
  return answer;
}

export function startOutbox(): () => void {
  const timer = setInterval(() => void flush(), RETRY_MS);
  const stopWatching = effect(() => {
    if (!offline.value) queueMicrotask(() => void flush());
  });
  return () => {
    clearInterval(timer);
    stopWatching();
  };
}
