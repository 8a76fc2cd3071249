import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** One answer, as large as it was on the wire. */
export interface Passage {
  readonly path: string;
  readonly at: number;
  readonly head: number;
  body: number;
}

/** What becomes of a request, or of one piece of an event stream. */
export interface Fate {
  readonly delayMs?: number;
  /** A stream that loses a piece is cut. */
  readonly mishap?: 'lost' | 'answer-lost' | 'repeated' | null;
}

interface RelayOptions {
  /** Browsers ask for brotli only over HTTPS and on loopback, so a LAN gets gzip. */
  readonly gzipOnly?: boolean;
  readonly fateOf?: (path: string) => Fate;
}

const headSize = ({ statusCode, statusMessage, rawHeaders }: IncomingMessage): number =>
  `HTTP/1.1 ${statusCode} ${statusMessage}\r\n${rawHeaders.join('\r\n')}\r\n\r\n`.length;

/** A proxy on loopback that weighs every answer, and can be as bad a network as it is told to be. */
export class Relay {
  readonly passages: Passage[] = [];
  origin = '';
  private awaited = 0;
  private readonly server = createServer((asked, reply) => {
    this.pass(asked, reply).catch(() => reply.destroy());
  });

  private constructor(
    private readonly upstream: string,
    private readonly options: RelayOptions,
  ) {}

  static async start(upstream: string, options: RelayOptions = {}): Promise<Relay> {
    const relay = new Relay(upstream, options);
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    relay.origin = `http://127.0.0.1:${(relay.server.address() as AddressInfo).port}`;
    return relay;
  }

  /** Once nothing new has passed for so long, hands over the passages since the last call. */
  async drain(quietMs = 700): Promise<Passage[]> {
    for (let seen = -1; seen !== this.passages.length || this.awaited > 0;) {
      seen = this.passages.length;
      await sleep(quietMs);
    }
    return this.passages.splice(0);
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async fate(path: string): Promise<Fate['mishap']> {
    const { delayMs, mishap } = this.options.fateOf?.(path) ?? {};
    if (delayMs) await sleep(delayMs);
    return mishap;
  }

  private async ask({ method, url: path, headers }: IncomingMessage, body: Buffer): Promise<IncomingMessage> {
    const encoding = this.options.gzipOnly && { 'accept-encoding': 'gzip, deflate' };
    const sent = request(this.upstream, { method, path, headers: { ...headers, ...encoding } }).end(body);
    this.awaited++;
    const [answer] = (await once(sent, 'response').finally(() => this.awaited--)) as [IncomingMessage];
    return answer;
  }

  private async pass(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const path = asked.url ?? '';
    const body = await buffer(asked);
    const mishap = await this.fate(path);
    if (mishap === 'lost') return void reply.destroy();
    if (mishap === 'repeated') (await this.ask(asked, body)).destroy();
    const answer = await this.ask(asked, body);
    if (mishap === 'answer-lost' || reply.destroyed) {
      answer.destroy();
      return void reply.destroy();
    }
    reply.once('close', () => answer.destroy());
    const passage = { path, at: performance.now(), head: headSize(answer), body: 0 };
    this.passages.push(passage);
    reply.writeHead(answer.statusCode ?? 502, answer.rawHeaders);
    const isStream = answer.headers['content-type']?.startsWith('text/event-stream');
    for await (const piece of answer as AsyncIterable<Buffer>) {
      const mishap = isStream ? await this.fate(path) : null;
      if (mishap === 'lost' || mishap === 'answer-lost') return void reply.destroy();
      passage.body += piece.length;
      reply.write(piece);
      if (mishap === 'repeated') reply.write(piece);
    }
    reply.end();
  }
}
