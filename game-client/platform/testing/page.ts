import { jest } from '@jest/globals';

/** An event stream that a test speaks through. */
export class FakeStream extends EventTarget {
  static opened: FakeStream[] = [];
  isClosed = false;

  constructor(readonly url: string) {
    super();
    FakeStream.opened.push(this);
  }

  send(type: string, data: object = {}): void {
    this.dispatchEvent(new MessageEvent(type, { data: JSON.stringify(data) }));
  }

  close(): void {
    this.isClosed = true;
  }
}

/** A channel to the browser's other pages, which a test speaks for. */
export class FakeChannel {
  static latest: FakeChannel;
  readonly posted: unknown[] = [];
  onmessage?: (event: { data: unknown }) => void;

  constructor() {
    FakeChannel.latest = this;
  }

  postMessage(data: unknown): void {
    this.posted.push(data);
  }
}

/** A browser's storage, whose keys are its own properties. */
export function fakeStorage(): Record<string, unknown> {
  const items: Record<string, unknown> = {};
  return Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => delete items[key],
  }) as Record<string, unknown>;
}

/** As much of a freshly loaded page as the network code needs, on a fake clock. Import that code afterwards. */
export function loadPage(localStorage = fakeStorage()): void {
  jest.resetModules();
  jest.useFakeTimers({ doNotFake: ['queueMicrotask', 'nextTick'] });
  FakeStream.opened = [];
  Object.assign(globalThis, {
    window: Object.assign(new EventTarget(), { setTimeout }),
    document: Object.assign(new EventTarget(), { hidden: false, cookie: '' }),
    location: { pathname: '/games/', search: '' },
    EventSource: FakeStream,
    BroadcastChannel: FakeChannel,
    localStorage,
  });
}

/** Answers the page's requests. A `reply` of nothing is a host out of reach. */
export function answerWith(
  reply: (path: string) => { status?: number; body?: object; headers?: Record<string, string> } | undefined,
): void {
  const fetch = (url: string) => {
    const answer = reply(url.replace('/games/api', ''));
    if (!answer) return Promise.reject(new TypeError('Failed to fetch'));
    const { status = 200, body = {}, headers } = answer;
    return Promise.resolve({ status, headers: new Headers(headers), text: () => JSON.stringify(body) });
  };
  Object.assign(globalThis, { fetch });
}

export const pass = (ms = 0): Promise<void> => jest.advanceTimersByTimeAsync(ms);

/** Only the build can gather the locales, so each text stands as its key. */
export function useKeysAsWords(): void {
  jest.unstable_mockModule('../words/words.js', () => ({
    t: (key: string) => key,
    hasWords: () => false,
    language: { value: 'en' },
  }));
}
