import { Agent, request, type IncomingMessage } from 'node:http';
import type { Bench } from './measure.js';

export type Headers = Readonly<Record<string, string>>;

/** One browser: its own kept-alive connections, and the headers that say who it is. Leaner than `fetch`. */
export class Caller {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(
    bench: Bench,
    private readonly port: number,
    private readonly headers: Headers = {},
  ) {
    bench.atEnd(() => this.agent.destroy());
  }

  /** Resolves as the answer begins, whatever its status. A string is sent as it is. */
  send(method: string, path: string, body?: object | string, more: Headers = {}): Promise<IncomingMessage> {
    const { port, agent } = this;
    const headers = { ...this.headers, ...more, 'Content-Type': 'application/json' };
    return new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port, agent, method, path, headers }, resolve)
        .on('error', reject)
        .end(typeof body === 'object' ? JSON.stringify(body) : body);
    });
  }

  /** The same, but it rejects unless the answer is a success. */
  async open(method: string, path: string, body?: object | string): Promise<IncomingMessage> {
    const answer = await this.send(method, path, body);
    const { statusCode = 500 } = answer;
    if (statusCode >= 300) throw new Error(`${path} answered ${statusCode}: ${await textOf(answer)}`);
    return answer;
  }

  /** Reads the whole answer, and gives only its length in bytes. */
  async drain(...asked: Parameters<Caller['open']>): Promise<number> {
    let bytes = 0;
    await read(await this.open(...asked), (chunk) => (bytes += chunk.length));
    return bytes;
  }

  async get<Answer>(path: string): Promise<Answer> {
    return JSON.parse(await textOf(await this.open('GET', path))) as Answer;
  }

  async post<Answer>(path: string, body?: object | string): Promise<Answer> {
    return JSON.parse(await textOf(await this.open('POST', path, body))) as Answer;
  }
}

const read = (answer: IncomingMessage, take: (chunk: Buffer) => void): Promise<void> =>
  new Promise((resolve, reject) => answer.on('data', take).on('end', resolve).on('error', reject));

export async function textOf(answer: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  await read(answer, (chunk) => chunks.push(chunk));
  return Buffer.concat(chunks).toString();
}
