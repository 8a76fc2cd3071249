import { signal } from '@preact/signals';
import { withoutOverrides } from '../../../engine/core/plain-text.js';
import type { AnswerOf, EndpointName, ErrorBody, ParamOf, Sent } from '../../../host/wire/index.js';

const TIMEOUT_MS = 15_000;
/** A slow host may replay a result for a minute or two before it answers. */
export const CHECKING_TIMEOUT_MS = 150_000;
export const RESTORING_TIMEOUT_MS = 600_000;

/** Home's own refusals carry no code, only a sentence. */
const homesReason = (body: object): string =>
  /preview/i.test(JSON.stringify(body)) ? 'home-preview' : 'home-refused';

export class ApiError extends Error {
  readonly reason: string | undefined;
  readonly guest: boolean;
  readonly details: unknown;
  /** Present if the host refused for now only, and wants the same request again after so long. */
  readonly retryAfterMs: number | undefined;

  /** `status` is 0 when no answer came. */
  constructor(
    readonly status: number,
    body: Partial<ErrorBody> = {},
    readonly retryAfterSeconds = 0,
  ) {
    super(body.error ?? `HTTP ${status}`);
    this.reason = body.reason ?? (status === 403 ? homesReason(body) : undefined);
    this.guest = body.guest === true;
    this.details = body.details;
    this.retryAfterMs = body.retry ? retryAfterSeconds * 1000 : undefined;
  }

  /** The host may never have seen the request, or could not deal with it just then. */
  get isPassing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** The host is out of reach or unwell, so asking again in a while may work. */
export const isOutage = (error: unknown): boolean =>
  error instanceof ApiError && error.isPassing && error.status !== 429;

/** The last request found no host. */
export const offline = signal(false);
/** How many requests have found none. */
export const missed = signal(0);
/** The 401 that ended the session. */
export const refusedEntry = signal<ApiError | null>(null);

/** Home has refused a write because an admin is only previewing as this member. */
export const previewing = signal(false);

let identityHeader: Record<string, string> = {};

/** Names the member in each request, so that the host stops this tab once another has switched the device. */
export function playAs(memberId: string): void {
  identityHeader = { 'X-Playing-As': encodeURIComponent(memberId) };
}

/** One browser may hold several guest links, and the match says which of them this tab goes by. */
export function playAsGuest(matchId: string | undefined): void {
  identityHeader = matchId ? { 'X-Guest-Match': matchId } : {};
}

/** For the stream, which can send no header. */
export const guestMatch = (): string | undefined => identityHeader['X-Guest-Match'];

/** The refusals that the person can lift there and then, and what the request says when it is sent again. */
const LIFTED_BY: Readonly<Record<string, Record<string, string>>> = {
  'confirm-pin': {},
  'last-admin-device': { 'X-Last-Admin-Device': 'give-up' },
};

export interface Question {
  readonly reason: string;
  readonly answer: (goOn: boolean) => void;
}

/** The question that a request is waiting on. */
export const question = signal<Question | null>(null);

function ask(reason: string): Promise<boolean> {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (goOn: boolean) => {
      if (question.peek()?.answer === answer) question.value = null;
      resolve(goOn);
    };
    question.value = { reason, answer };
  });
}

const isDoors = (path: string): boolean => /^(\/video)?\/api\//.test(path);

/** Paths under `/api/` belong to the front door; all others are relative to the games API. */
export const apiUrl = (path: string): string => (isDoors(path) ? path : `/games/api${path}`);

function csrfHeader(): Record<string, string> {
  const cookie = (name: string) => new RegExp(`(?:^|; )${name}=([^;]*)`).exec(document.cookie)?.[1];
  const token = cookie('__Host-isputnik_csrf') ?? cookie('isputnik_csrf');
  return token ? { 'X-CSRF-Token': decodeURIComponent(token) } : {};
}

/** Everything from the host passes here, so no name or message can turn the words beside it around. */
export const readAnswer = (json: string): unknown => JSON.parse(withoutOverrides(json));

function parse(text: string): object | null {
  try {
    const body = readAnswer(text || '{}');
    return typeof body === 'object' ? body : null;
  } catch {
    return null;
  }
}

async function exchange(
  path: string,
  init: RequestInit,
  timeoutMs: number,
): Promise<{ status: number; body: object | null; retryAfter?: number }> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutMs);
  try {
    const response = await fetch(apiUrl(path), { ...init, signal: deadline.signal });
    const retryAfter = Number(response.headers.get('Retry-After')) || 0;
    return { status: response.status, body: parse(await response.text()), retryAfter };
  } catch {
    return { status: 0, body: null };
  } finally {
    clearTimeout(timer);
  }
}

/** An answer that is not the host's, nor one that a proxy gives for a host that is down or busy. */
const isStrangers = (status: number, body: object | null): boolean =>
  status > 0 && status < 500 && status !== 429 && !('reason' in (body ?? {}));

interface Transfer {
  /** A database to restore, in place of a body. */
  readonly file?: Blob;
  readonly headers?: Record<string, string>;
  readonly timeoutMs?: number;
  /** The request outlives the page. */
  readonly keepalive?: boolean;
}

/** For what has no endpoint's name: isputnik.home's own routes, and a path that the outbox has kept. */
export async function request(
  method: string,
  path: string,
  transfer: Transfer & { body?: unknown } = {},
): Promise<object> {
  const { file, body: payload = {}, headers: extra, timeoutMs = TIMEOUT_MS, keepalive } = transfer;
  const sent = ['GET', 'DELETE'].includes(method) ? undefined : (file ?? JSON.stringify(payload));
  const headers = {
    ...(sent && { 'Content-Type': file ? 'application/vnd.sqlite3' : 'application/json' }),
    ...csrfHeader(),
    ...identityHeader,
    ...extra,
  };
  const { status, body, retryAfter } = await exchange(
    path,
    { method, headers, body: sent, keepalive },
    timeoutMs,
  );
  const succeeded = status >= 200 && status < 300;
  // A success that is not JSON came from something in between, such as a hotel's sign-in page.
  // So did a failure without a code: a proxy may answer any 5xx, even 500, for a host that is down.
  const reached = succeeded ? body !== null : status !== 0 && (status < 500 || 'reason' in (body ?? {}));
  if (!isDoors(path)) offline.value = !reached;
  if (!isDoors(path) && !reached) missed.value = missed.peek() + 1;
  if (succeeded && body) return body;
  // The household gives each refusal a code, so this one is a proxy's, for a path that it does not forward.
  if (path.startsWith('/api/household/') && isStrangers(status, body))
    throw new ApiError(succeeded ? 0 : status, { reason: 'not-forwarded' });
  const error = new ApiError(succeeded ? 0 : status, body ?? {}, retryAfter);
  const lifted = error.reason ? LIFTED_BY[error.reason] : undefined;
  if (error.reason && lifted && (await ask(error.reason)))
    return request(method, path, { ...transfer, headers: { ...extra, ...lifted } });
  // One of home's side routes may answer 401 for reasons of its own, while the games still work.
  if (status === 401 && (!isDoors(path) || /^\/api\/(games|household)\//.test(path)))
    refusedEntry.value = error;
  if (error.reason === 'home-preview') previewing.value = true;
  throw error;
}

/** The parts of a request: each `:name` of its path, and its query and body where it has them. */
export type Call<Name extends EndpointName> = Record<ParamOf<Name>, string> &
  Part<'query', Sent<Name, 'query'>> &
  Part<'body', Sent<Name, 'body'>>;

type Part<Key extends string, Value> = [Value] extends [undefined]
  ? Partial<Record<Key, undefined>>
  : object extends Value
    ? Partial<Record<Key, Value>>
    : Record<Key, Value>;

/** The arguments that follow an endpoint's name. They may be left out if nothing in them is needed. */
export type CallWith<Name extends EndpointName, More> =
  object extends Call<Name> ? [call?: Call<Name> & More] : [call: Call<Name> & More];

export function pathOf(name: EndpointName, call: { query?: unknown } = {}): string {
  const params = new Map(Object.entries(call));
  const path = name
    .replace(/^\w+ /, '')
    .replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(String(params.get(key))));
  const query = Object.entries(call.query ?? {}).filter(([, value]) => value !== undefined);
  return query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path;
}

/** Calls an endpoint of the host, with the types of its schemas. */
export function api<Name extends EndpointName>(
  name: Name,
  ...[call]: CallWith<Name, Transfer>
): Promise<AnswerOf<Name>> {
  const [method = ''] = name.split(' ');
  return request(method, pathOf(name, call), call) as Promise<AnswerOf<Name>>;
}
