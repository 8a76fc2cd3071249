import type {
  MatchChange,
  PageNotice,
  PeopleEvent,
  RoomEvent,
  SaveEvent,
  StreamEvents,
} from '../../../host/wire/index.js';
import { AS_ONLOOKER, BIG_SCREEN } from '../routes.js';
import { apiUrl, guestMatch, missed, offline, readAnswer } from './api.js';
import { shareStreams } from './stream-share.js';

export interface Follower {
  onChange?(change: MatchChange): void;
  onRoom?(event: RoomEvent): void;
  onPeople?(event: PeopleEvent): void;
  onSave?(event: SaveEvent): void;
  onNotice?(notice: PageNotice): void;
  /** Fetch afresh: called once at the start, and whenever changes may have been missed. */
  refresh(): void;
  /** How often to refresh while there is no stream, or requests are being lost. */
  readonly pollMs: number;
}

/** Two missed heartbeats. */
const SILENCE_MS = 45_000;
/** A stream that opens makes everyone fetch, so a first fetch waits a moment for it. */
const OPENING_MS = 400;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15_000;

const followers = new Set<Follower>();
let source: EventSource | null = null;
let openedPath = '';
let isLive = false;
let retryMs = FIRST_RETRY_MS;
let timer: number | undefined;
const share = shareStreams(() => connect());

function after(delay: number, action: () => void): void {
  clearTimeout(timer);
  timer = window.setTimeout(action, delay);
}

function close(): void {
  clearTimeout(timer);
  source?.close();
  source = null;
  isLive = false;
}

/** Also for after an act of this tab's own, which no stream may be there to report. */
export const refreshAll = (): void => followers.forEach((follower) => follower.refresh());

// Browsers give up for good after a 502, so reopening is never left to them.
function reopenLater(): void {
  const wasLive = isLive;
  close();
  if (wasLive) refreshAll();
  after(retryMs, connect);
  retryMs = Math.min(LAST_RETRY_MS, retryMs * 1.5);
}

function heard(): void {
  after(SILENCE_MS, reopenLater);
  // A request can fail while the stream stays up, and then nothing else would ask again.
  if (isLive && !offline.peek()) return;
  isLive = true;
  retryMs = FIRST_RETRY_MS;
  refreshAll();
}

/** The big screen is told no secret, even of the member who signed it in. */
function streamPath(): string {
  if (guestMatch()) return `/stream?match=${guestMatch()}`;
  const looksOn = `${location.pathname}/`.startsWith(`${BIG_SCREEN}/`) || location.search === AS_ONLOOKER;
  return looksOn ? `/stream${AS_ONLOOKER}` : '/stream';
}

// A hidden tab gives its stream up: a browser has only six connections to a host for all its tabs.
const wantsStream = (): boolean => !document.hidden && followers.size > 0;

function open(): void {
  share.wish(wantsStream());
  connect();
}

function passOn<Name extends keyof StreamEvents>(
  name: Name,
  tell: (follower: Follower, event: StreamEvents[Name]) => void,
): void {
  source?.addEventListener(name, ({ data }: MessageEvent<string>) => {
    const event = readAnswer(data) as StreamEvents[Name];
    followers.forEach((follower) => tell(follower, event));
  });
}

function connect(): void {
  close();
  if (!wantsStream() || !share.mayStream()) return;
  openedPath = streamPath();
  source = new EventSource(apiUrl(openedPath));
  source.addEventListener('error', reopenLater);
  source.addEventListener('ping', heard);
  source.addEventListener('resync', refreshAll);
  source.addEventListener('match', ({ data }: MessageEvent<string>) => {
    heard();
    const change = readAnswer(data) as MatchChange;
    followers.forEach((follower) => follower.onChange?.(change));
  });
  passOn('people', (follower, event) => follower.onPeople?.(event));
  passOn('room', (follower, event) => follower.onRoom?.(event));
  passOn('save', (follower, event) => follower.onSave?.(event));
  passOn('notice', (follower, event) => follower.onNotice?.(event));
  after(SILENCE_MS, reopenLater);
}

function wake(): void {
  open();
  if (!document.hidden) refreshAll();
}

document.addEventListener('visibilitychange', wake);
window.addEventListener('online', wake);
window.addEventListener('focus', () => share.mayStream() || wake());
window.addEventListener('offline', reopenLater);
// The router sends the first two as it navigates, before the next page is drawn.
for (const step of ['pushState', 'replaceState', 'popstate'])
  window.addEventListener(step, () => source && streamPath() !== openedPath && open());

/** Follows the caller's matches over the tab's one stream, or by polling when there is none. */
export function follow(follower: Follower): () => void {
  followers.add(follower);
  if (followers.size === 1) open();
  const isOpening = source !== null && !isLive;
  if (!isOpening) follower.refresh();
  const first = setTimeout(() => isOpening && !isLive && follower.refresh(), OPENING_MS);
  let missedBefore = missed.peek();
  // A request that was lost while the stream stayed up may have been this follower's.
  const poll = setInterval(() => {
    if (document.hidden || (isLive && missed.peek() === missedBefore)) return;
    missedBefore = missed.peek();
    follower.refresh();
  }, follower.pollMs);
  return () => {
    clearTimeout(first);
    clearInterval(poll);
    followers.delete(follower);
    if (followers.size === 0) open();
  };
}
