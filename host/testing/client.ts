import { MatchChange, type ErrorBody, type StreamEvents, type User } from '../wire/index.js';
import { checkAnswer, checkShape } from './wire.js';

export type Headers = Record<string, string>;

export interface Answer<Body> {
  status: number;
  headers: globalThis.Headers;
  body: Body & Partial<ErrorBody>;
}

export const GATEWAY_SECRET = 'a-secret-that-only-these-tests-share';

/** A bare id stands for a member of that name. */
export type Who = string | (Pick<User, 'id'> & Partial<User>);

/** The headers with which isputnik.home would name someone. */
export function gatewayHeaders(who: Who): Headers {
  const {
    id,
    name = id,
    role = 'member',
    lang,
    theme,
    guestMatch,
  } = typeof who === 'string' ? { id: who } : who;
  return {
    'X-Isputnik-Gateway': GATEWAY_SECRET,
    'X-Isputnik-User-Id': id,
    'X-Isputnik-User-Name': encodeURIComponent(name),
    'X-Isputnik-User-Role': role,
    ...(lang && { 'X-Isputnik-User-Lang': lang }),
    ...(theme && { 'X-Isputnik-User-Theme': theme }),
    ...(guestMatch && { 'X-Isputnik-Guest-Match': guestMatch }),
  };
}

/** An open `GET /stream`. */
class EventStream {
  private text = '';

  constructor(private readonly reader: ReadableStreamDefaultReader<string>) {}

  /** The next event of that name, or `undefined` if the host ends the stream first. */
  async next<Name extends keyof StreamEvents>(name: Name): Promise<StreamEvents[Name] | undefined> {
    for (;;) {
      const found = new RegExp(`^event: ${name}\\ndata: (.*)\\n\\n`, 'm').exec(this.text);
      if (found) {
        this.text = this.text.slice(found.index + found[0].length);
        const event = JSON.parse(found[1] ?? '') as StreamEvents[Name];
        if (name === 'match') checkShape('A streamed change', MatchChange, event);
        return event;
      }
      const { done, value } = await this.reader.read();
      if (done) return undefined;
      this.text += value;
    }
  }

  close(): Promise<void> {
    return this.reader.cancel();
  }
}

/**
 * Calls a host over HTTP, keeps its cookies as a browser would, and checks each answer against its schema. A path is
 * taken to be under `/games/api`, unless it starts with `/games` or `/api/`.
 */
export class Client {
  readonly cookies = new Map<string, string>();

  constructor(
    private readonly origin: () => string,
    private readonly headers: Headers = {},
  ) {}

  /** A string or a blob is sent as it is, and any other body as JSON. */
  async fetch(method: string, path: string, body?: unknown, headers: Headers = {}): Promise<Response> {
    const csrf = this.cookies.get('isputnik_csrf');
    const cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
    const response = await fetch(
      this.origin() + (/^\/(games|api\/)/.test(path) ? path : `/games/api${path}`),
      {
        method,
        redirect: 'manual',
        body:
          body === undefined || typeof body === 'string' || body instanceof Blob
            ? body
            : JSON.stringify(body),
        headers: {
          ...(body !== undefined && { 'Content-Type': 'application/json' }),
          ...(cookie && { Cookie: cookie }),
          ...(csrf && { 'X-CSRF-Token': csrf }),
          ...this.headers,
          ...headers,
        },
      },
    );
    for (const line of response.headers.getSetCookie()) {
      const [, name = '', value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  async send<Body>(method: string, path: string, body?: unknown, headers?: Headers): Promise<Answer<Body>> {
    const response = await this.fetch(method, path, body, headers);
    const text = await response.text();
    const isJson = text && response.headers.get('Content-Type')?.includes('json');
    const parsed = (isJson ? JSON.parse(text) : text) as Answer<Body>['body'];
    if (isJson) checkAnswer(method, response, parsed);
    return { status: response.status, headers: response.headers, body: parsed };
  }

  get<Body>(path: string, headers?: Headers): Promise<Answer<Body>> {
    return this.send('GET', path, undefined, headers);
  }

  post<Body>(path: string, body?: unknown, headers?: Headers): Promise<Answer<Body>> {
    return this.send('POST', path, body, headers);
  }

  async stream(query = ''): Promise<EventStream> {
    const { status, body } = await this.fetch('GET', `/stream${query}`);
    if (status !== 200 || !body) throw new Error(`The stream answered ${status}.`);
    return new EventStream(body.pipeThrough(new TextDecoderStream()).getReader());
  }
}
