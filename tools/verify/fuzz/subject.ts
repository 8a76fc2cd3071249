import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request as httpRequest, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { withFile } from '../../../host/db/connect.js';
import { watchChanges, type Changes } from '../../../host/testing/changes.js';
import type { Headers } from '../../../host/testing/client.js';
import { Family, settingsFor, type Mode } from '../../../host/testing/family.js';
import { patiently, until } from '../../../host/testing/patience.js';
import { startPushService } from '../../../host/testing/push-service.js';
import { runLinked, type HostProcess } from '../linked-host/link.js';
import { stackOf } from './tally.js';

/** For the main thread and for each worker. Past it, the host dies. */
export const HEAP_MIB = 96;
const DB_NAME = 'games.sqlite';

export interface Request {
  method: string;
  url: string;
  headers: Headers;
  body?: Buffer;
  /** Without a length, or with one and then cut off. */
  delivery?: 'chunked' | 'dropped';
}

export interface Reply {
  /** 0 if there was no answer. */
  status: number;
  body: string;
  milliseconds: number;
  problem?: string;
}

export const describeRequest = ({ method, url, headers, body, delivery }: Request): string =>
  `${method} ${url} ${delivery ?? ''} ${JSON.stringify(body?.toString().slice(0, 800))} ${JSON.stringify(headers)}`;

/** A host under test: a child process on loopback, with a temporary database, no mail and a push service of its own. */
export class Subject {
  private readonly agent = new Agent({ keepAlive: true });
  private logRead = 0;

  private constructor(
    readonly family: Family,
    readonly folder: string,
    private readonly bin: HostProcess,
    private readonly changes: Changes,
  ) {}

  /** Lends `use` a new host. */
  static async with<T>(mode: Mode, use: (subject: Subject) => Promise<T>): Promise<T> {
    const folder = mkdtempSync(join(tmpdir(), 'isputnik-fuzz-'));
    const DB_PATH = join(folder, DB_NAME);
    const NODE_OPTIONS = `--max-old-space-size=${HEAP_MIB}`;
    const push = await startPushService();
    const settings = { ...settingsFor(mode), DB_PATH, LOG_LEVEL: 'error', NODE_OPTIONS };
    const bin = runLinked(settings, { pushStandIn: push.origin });
    let subject: Subject | undefined;
    try {
      const origin = await bin.origin();
      const greeting = mode === 'household' ? await bin.printed(/(\/games\/setup\/\S+)\n/) : '';
      subject = new Subject(
        await Family.gather(origin, mode, greeting, push),
        folder,
        bin,
        await watchChanges(DB_PATH),
      );
      return await use(subject);
    } catch (error) {
      throw new Error(`${stackOf(error)}\nThe host said: ${bin.output.stderr}`, { cause: error });
    } finally {
      subject?.agent.destroy();
      await subject?.changes.close();
      await bin.stop('SIGKILL');
      await push.stop();
      rmSync(folder, { recursive: true });
    }
  }

  /** Forgets the changes so far, after requests that did not go through `send`. */
  async settle(): Promise<void> {
    await this.changes.take();
  }

  /** A computer that moved during a case would look like that case's doing. */
  async awaitComputers(): Promise<void> {
    await withFile(join(this.folder, DB_NAME), 'read', (db) =>
      until(async () => (await db('matches').whereRaw('computer_due').pluck('id')).length === 0),
    );
    await this.settle();
  }

  /** Has the host push to whatever it has taken, and then forget it, since a later notice would look like a case's doing. */
  async tryPushes(): Promise<void> {
    const admin = this.family.clientOf('admin');
    await admin.post('/admin/channels/test', { channel: 'push' });
    await withFile(join(this.folder, DB_NAME), 'write', (db) => db('push_subscriptions').delete());
    // The host remembers its subscribers until it next writes.
    await admin.post('/me/preferences', { confirmsMoves: false });
    await this.settle();
  }

  /** The errors that the host has logged since the last call, also those that it kept from the caller. */
  newErrors(): string | undefined {
    const { stdout } = this.bin.output;
    const fresh = stdout.slice(this.logRead);
    this.logRead = stdout.length;
    return fresh.includes('"level":50') ? (/"stack":"(.*)/.exec(fresh)?.[1] ?? fresh) : undefined;
  }

  /** Sends a request, and says what was wrong with the host's conduct, if anything. */
  async send(request: Request): Promise<Reply> {
    const started = performance.now();
    const answer = await patiently('The request', this.exchange(request)).catch((error: unknown) => ({
      status: 0,
      body: stackOf(error),
    }));
    const milliseconds = performance.now() - started;
    const { status, body } = answer;
    const changed = await this.changes.take();
    const problems = [
      status === 0 && request.delivery !== 'dropped' && `No answer: ${body}`,
      status >= 500 && `Status ${status}`,
      status >= 400 && changed.length > 0 && `A ${status} changed ${changed.join(', ')}`,
      this.newErrors(),
      this.bin.output.stderr.includes('Node.js v') && `The host crashed: ${this.bin.output.stderr}`,
    ];
    return { ...answer, milliseconds, problem: problems.filter(Boolean).join('. ') || undefined };
  }

  private async exchange({ method, url: path, headers, body, delivery }: Request) {
    const { hostname, port } = new URL(this.family.origin);
    const framing =
      delivery === 'chunked' ? { 'Transfer-Encoding': 'chunked' } : body && { 'Content-Length': body.length };
    const sent = httpRequest({
      hostname,
      port,
      method,
      path,
      agent: this.agent,
      headers: { ...framing, ...headers },
    });
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      sent.on('response', resolve).on('error', reject);
      if (delivery === 'dropped') sent.write(body?.subarray(0, -1) ?? '', () => sent.destroy());
      else sent.end(body);
    });
    const status = response.statusCode ?? 0;
    if (response.headers['content-type'] !== 'text/event-stream')
      return { status, body: await text(response) };
    response.destroy();
    return { status, body: '' };
  }
}
