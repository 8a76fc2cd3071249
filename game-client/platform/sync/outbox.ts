import { effect, signal, type ReadonlySignal } from '@preact/signals';
import type { AnswerOf, MatchChange, MoveRequest } from '../../../host/wire/index.js';
import { ApiError, CHECKING_TIMEOUT_MS, offline, pathOf, request, type Call } from '../net/api.js';
import { coalesced } from '../net/coalesce.js';
import { currentUser, fetchMe, isGuest, memberKey } from '../session/session.js';
import { isUnsaved, keysUnder, readJson, remove, writeJson } from '../storage/storage.js';

const RETRY_MS = 30_000;

/** A POST that the host takes only once, however often it is sent. */
export interface Sending {
  /** Without it, a result. */
  readonly kind?: 'move' | 'message';
  /** Missing in entries stored by version 1.0.0. */
  readonly game?: string;
  readonly path: string;
  readonly body: object;
}

export interface Entry extends Sending {
  readonly queuedAt: number;
  /** The host has seen it, and asked to have it again later. */
  readonly isPutOff?: boolean;
}

/** What is left of an entry that the host refused, until its owner has read of it. */
export interface Dropped extends Omit<Entry, 'body'> {
  readonly reason: string | undefined;
}

/** `unsaved` waits too, but only for as long as the page is open: the browser would not store it. */
export type Delivery = 'sending' | 'stored' | 'waiting' | 'unsaved' | 'refused' | 'guest';

export interface Progress<Answer> {
  readonly delivery: Delivery;
  /** Missing if another tab was the one to deliver it. */
  readonly answer?: Answer;
}

// One storage key for each entry, so that two tabs never write over each other's.
const entryKey = (id = '') => memberKey(`outbox:${id}`);
const droppedKey = (id = '') => memberKey(`dropped:${id}`);

function storedUnder<T extends Pick<Entry, 'path' | 'queuedAt'>>(prefix: string): [id: string, T][] {
  return keysUnder(prefix)
    .map((key): [string, Partial<T> | null] => [key.slice(prefix.length), readJson(key) as Partial<T> | null])
    .filter((pair): pair is [string, T] => typeof pair[1]?.path === 'string')
    .sort(([, a], [, b]) => a.queuedAt - b.queuedAt);
}

const entries = () => storedUnder<Entry>(entryKey());

/** Oldest first. */
export const unsent = (): Entry[] => entries().map(([, entry]) => entry);

/** What the host has refused and the member has not dismissed, oldest first. */
export const dropped = signal<readonly Dropped[]>([]);

function readDropped(): void {
  dropped.value = storedUnder<Dropped>(droppedKey()).map(([, note]) => note);
}

export function dismissDropped(): void {
  keysUnder(droppedKey()).forEach(remove);
  readDropped();
}

const results = signal(0);

/** Calls `action` whenever the host has stored, refused or put off a result, until the returned function is called. */
export function afterEachResult(action: () => void): () => void {
  const before = results.peek();
  return results.subscribe((count) => count > before && action());
}

/** The results of this page, by id, until they are stored or refused. */
const followed = new Map<string, (progress: Progress<unknown>) => void>();
/** The entries that their sender is still trying itself. */
const inHand = new Set<string>();
/** When each entry that the host has put off is due, by `performance.now()`. */
const dueAt = new Map<string, number>();

const hasUnsaved = (): boolean => keysUnder(entryKey()).some(isUnsaved);

/** Something that waits could not be stored, and would end with the page. */
export const isAtRisk = signal(false);

function report(id: string, progress: Progress<unknown>): void {
  followed.get(id)?.(progress);
  if (progress.delivery === 'stored' || progress.delivery === 'refused') followed.delete(id);
}

function settle(id: string, { kind }: Entry, progress: Progress<unknown>): void {
  remove(entryKey(id));
  report(id, progress);
  if (!kind) results.value++;
}

function drop(id: string, entry: Entry, reason: string | undefined): void {
  const { kind, game, path, queuedAt } = entry;
  // Written first, since another tab takes an entry that is gone with no note for delivered.
  writeJson(droppedKey(id), { kind, game, path, queuedAt, reason } satisfies Dropped);
  settle(id, entry, { delivery: 'refused' });
  readDropped();
}

/** Only the host's own verdict counts: a gateway's 403 or 404 says nothing about the entry. */
const isInvalid = ({ status, reason = '' }: ApiError): boolean =>
  status === 400 ||
  status === 413 ||
  (status === 409 && reason !== '') ||
  (status === 404 && /^(unknown|no-such)-/.test(reason));

/** The host answers a move that came after its player's time ran out with the match, which lacks it. */
const cameTooLate = ({ kind, body }: Entry, answer: unknown): boolean => {
  const [sent, match] = [body as MoveRequest, answer as MatchChange];
  return kind === 'move' && match.moveCount === sent.moveCount && match.takebacks === sent.takebacks;
};

async function deliver(id: string, entry: Entry): Promise<void> {
  try {
    const answer = await request('POST', entry.path, { body: entry.body, timeoutMs: CHECKING_TIMEOUT_MS });
    if (cameTooLate(entry, answer)) drop(id, entry, 'too-late');
    else settle(id, entry, { delivery: 'stored', answer });
  } catch (error) {
    if (!(error instanceof ApiError) || error.status === 0 || error.status === 429) throw error;
    // What an admin has just played while previewing is not the member's. An older entry may well be.
    if (error.reason === 'home-preview' && followed.has(id))
      return settle(id, entry, { delivery: 'refused' });
    if (error.retryAfterMs !== undefined) {
      dueAt.set(id, performance.now() + error.retryAfterMs);
      writeJson(entryKey(id), { ...entry, isPutOff: true } satisfies Entry);
      results.value++;
    } else if (isInvalid(error)) drop(id, entry, error.reason);
  }
}

/** Brings this page up to date with storage, which other tabs deliver from too. */
function takeStock(): void {
  for (const id of followed.keys()) {
    const key = entryKey(id);
    if (readJson(key)) report(id, { delivery: isUnsaved(key) ? 'unsaved' : 'waiting' });
    else {
      report(id, { delivery: readJson(droppedKey(id)) ? 'refused' : 'stored' });
      results.value++;
    }
  }
  isAtRisk.value = hasUnsaved();
}

const flush = coalesced(async () => {
  const all = entries().filter(([id]) => !inHand.has(id) && (dueAt.get(id) ?? 0) <= performance.now());
  // Someone is waiting for a move, and the host may take minutes to check a result.
  const due = [...all.filter(([, { kind }]) => kind), ...all.filter(([, { kind }]) => !kind)];
  try {
    // Another tab may have switched the device to someone else, who must not get these.
    if (due.length === 0 || (await fetchMe()).user.id !== currentUser().id) return;
    for (const [id, entry] of due) if (readJson(entryKey(id))) await deliver(id, entry);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
});

const sendAll = (): Promise<void> => flush().then(takeStock);

const store = (id: string, sending: Sending): void =>
  writeJson(entryKey(id), { ...sending, queuedAt: Date.now() } satisfies Entry);

type ResultRoute =
  | 'POST /records'
  | 'POST /arcade/scores'
  | 'POST /:game/:id/result'
  | 'POST /mistakes/:game'
  | 'POST /lessons/:game';

/** Keeps a result on the device until the host has stored it or called it invalid. A guest's go nowhere. */
export function sendResult<Name extends ResultRoute>(
  id: string,
  name: Name,
  call: Call<Name> & { game: string; body: object },
): ReadonlySignal<Progress<AnswerOf<Name>>> {
  type Answer = AnswerOf<Name>;
  const progress = signal<Progress<Answer>>({ delivery: isGuest() ? 'guest' : 'sending' });
  if (isGuest()) return progress;
  store(id, { game: call.game, path: pathOf(name, call), body: call.body });
  followed.set(id, (news) => (progress.value = news as Progress<Answer>));
  void sendAll();
  return progress;
}

/**
 * Keeps something on the device while the caller tries to send it, so that it outlives the page. The outbox
 * takes it over after a failure that `mayPass`. Of any other, the caller is to tell.
 */
export async function keepWhileSending<Answer>(
  id: string,
  sending: Sending,
  send: () => Promise<Answer>,
  mayPass: (error: unknown) => boolean,
): Promise<Answer> {
  const key = entryKey(id);
  inHand.add(id);
  store(id, sending);
  try {
    const answer = await send();
    remove(key);
    return answer;
  } catch (error) {
    if (!mayPass(error)) remove(key);
    throw error;
  } finally {
    inHand.delete(id);
    isAtRisk.value = hasUnsaved();
  }
}

export function startOutbox(): () => void {
  const onStorage = ({ key }: StorageEvent) => {
    if (key?.startsWith(droppedKey())) readDropped();
    if (key?.startsWith(entryKey())) takeStock();
  };
  const askBeforeLeaving = (event: Event) => {
    if (hasUnsaved()) event.preventDefault();
  };
  readDropped();
  window.addEventListener('storage', onStorage);
  window.addEventListener('beforeunload', askBeforeLeaving);
  const timer = setInterval(() => void sendAll(), RETRY_MS);
  const stopWatching = effect(() => {
    if (!offline.value) queueMicrotask(() => void sendAll());
  });
  return () => {
    window.removeEventListener('storage', onStorage);
    window.removeEventListener('beforeunload', askBeforeLeaving);
    clearInterval(timer);
    stopWatching();
  };
}
