import type { ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { MINUTE, SECOND, type Now } from '../support/time.js';
import type { StreamEvents } from '../wire/index.js';

export const PING_EVERY = 20 * SECOND;
// A caller is identified only as the stream opens, so it must not last for ever.
const LIFE = 15 * MINUTE;
const MAX_PER_GUEST = 8;
const MAX_PER_MEMBER = 16;
/** Arrivals and departures are told together after this long, so that a page's reload does not show as either. */
const PRESENCE_DELAY = SECOND;
const MAX_UNREAD_BYTES = 1024 * 1024;

export interface Listener {
  readonly caller: Caller;
  readonly onlooker: boolean;
}

interface Stream extends Listener {
  readonly response: ServerResponse;
  readonly endsAt: number;
  followsPresence?: true;
}

/** A screen that one person has to themselves, unlike a TV. */
export const isOwnPage = ({ caller, onlooker }: Listener): boolean => !onlooker && !caller.onTv;

const frame = <Name extends keyof StreamEvents>(name: Name, data: StreamEvents[Name]): string =>
  `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

/** The open server-sent event streams, by person. */
export class Streams {
  private readonly byPerson = new Map<string, Set<Stream>>();
  private readonly leftAt = new LRUCache<string, number>({ max: 10_000 });
  private open = 0;
  private presenceTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly max: number,
    private readonly running: Now,
  ) {}

  get count(): number {
    return this.open;
  }

  /** For how long a person has had no stream, and so no tab on screen. `null` while they have one. */
  absentFor(personId: string): number | null {
    return this.byPerson.has(personId) ? null : this.running() - (this.leftAt.get(personId) ?? -Infinity);
  }

  hasPage(personId: string): boolean {
    return [...(this.byPerson.get(personId) ?? [])].some(isOwnPage);
  }

  add(listener: Listener, response: ServerResponse): void {
    const { id, role } = listener.caller.user;
    const { expiresIn = Infinity } = listener.caller;
    const own = this.byPerson.get(id) ?? new Set();
    const allowed = role === 'guest' ? MAX_PER_GUEST : MAX_PER_MEMBER;
    if (own.size >= allowed || (this.open >= this.max && !this.makeRoom(own.size))) {
      throw new Refusal(429, 'too-many-streams', 'Too many live connections are open.', { retryAfter: 60 });
    }
    // The caller may have left while being identified, and then no "close" would follow.
    if (response.destroyed) return;
    const stream = { ...listener, response, endsAt: this.running() + Math.min(LIFE, expiresIn) };
    this.tellPresenceSoon();
    this.byPerson.set(id, own.add(stream));
    this.open++;
    response.once('close', () => this.remove(stream));
    // No charset: with one, the gateway's proxy cuts a stream that is quiet for 10 s.
    response.writeHead(200, {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-cache, no-transform',
      'X-Accel-Buffering': 'no',
    });
    response.write(`retry: 2000\n${frame('ping', {})}`);
  }

  /** Sends each of a person's streams what `dataFor` gives for it, if anything. */
  send<Name extends keyof StreamEvents>(
    personId: string,
    name: Name,
    dataFor: (listener: Listener) => StreamEvents[Name] | undefined,
  ): void {
    for (const stream of this.byPerson.get(personId) ?? []) {
      const data = dataFor(stream);
      if (data) this.write(stream, frame(name, data));
    }
  }

  /** Sends one event to every stream that is `chosen`, whoever's it is. */
  sendToAll<Name extends keyof StreamEvents>(
    name: Name,
    data: StreamEvents[Name],
    chosen: (listener: Listener) => boolean,
  ): void {
    const text = frame(name, data);
    for (const stream of this.all()) if (chosen(stream)) this.write(stream, text);
  }

  /** Who is here now. This person's open streams will be told when that changes. */
  followPresence(personId: string): string[] {
    for (const stream of this.byPerson.get(personId) ?? []) stream.followsPresence = true;
    // A big screen that was left on is nobody's presence.
    return [...this.byPerson].flatMap(([id, own]) =>
      [...own].some(({ onlooker }) => !onlooker) ? [id] : [],
    );
  }

  /** Tells every page to fetch everything again. */
  resync(): void {
    for (const stream of this.all()) this.write(stream, frame('resync', {}));
  }

  ping(): void {
    for (const stream of this.all()) this.write(stream, frame('ping', {}));
  }

  end(chosen: (listener: Listener) => boolean = () => true): void {
    for (const stream of this.all()) if (chosen(stream)) this.finish(stream);
  }

  /** Ends the oldest stream of whoever holds the most, if they would still hold as many as the newcomer. */
  private makeRoom(held: number): boolean {
    let most = new Set<Stream>();
    for (const own of this.byPerson.values()) if (own.size > most.size) most = own;
    const [oldest] = most;
    if (!oldest || most.size < held + 2) return false;
    this.finish(oldest);
    return true;
  }

  private tellPresenceSoon(): void {
    this.presenceTimer ??= setTimeout(() => {
      this.presenceTimer = undefined;
      const text = frame('people', { changed: 'presence' });
      for (const stream of this.all()) if (stream.followsPresence) this.write(stream, text);
    }, PRESENCE_DELAY).unref();
  }

  private all(): Stream[] {
    return [...this.byPerson.values()].flatMap((own) => [...own]);
  }

  private write(stream: Stream, text: string): void {
    if (this.running() >= stream.endsAt || stream.caller.isIdle?.()) this.finish(stream);
    else if (stream.response.writableLength > MAX_UNREAD_BYTES) stream.response.destroy();
    else stream.response.write(text);
  }

  private finish(stream: Stream): void {
    this.remove(stream);
    stream.response.end();
  }

  private remove(stream: Stream): void {
    const { id } = stream.caller.user;
    const own = this.byPerson.get(id);
    if (!own?.delete(stream)) return;
    this.tellPresenceSoon();
    this.open--;
    if (own.size > 0) return;
    this.byPerson.delete(id);
    this.leftAt.set(id, this.running());
  }
}
