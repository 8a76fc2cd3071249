import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { withFile } from '../../../host/db/connect.js';
import { Client } from '../../../host/testing/client.js';
import { scratchFolder } from '../../../host/testing/scratch.js';
import { bin } from '../../setup/outputs.js';

export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd?: string;
}

/** The built `isputnik-games` command, running on loopback with a database of its own. */
export class HostProcess {
  /** Without a trailing slash. It stays the same across restarts. */
  origin = '';
  /** All that it has printed since it last started. */
  output = '';
  private child: ChildProcess | undefined;
  private readonly folder = scratchFolder();

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly launch: Launch = { command: process.execPath, args: [bin] },
  ) {}

  async start(): Promise<void> {
    const PORT = this.origin ? new URL(this.origin).port : '0';
    const env = {
      PATH: process.env.PATH,
      HOST: '127.0.0.1',
      PORT,
      DB_PATH: join(this.folder, 'games.sqlite'),
    };
    const { command, args, cwd } = this.launch;
    const child = (this.child = spawn(command, args, { cwd, env: { ...env, ...this.env } }));
    this.output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (this.output += String(text)));
    [, this.origin = ''] = await this.printed(/listening on (http:\/\/[^/]+)/);
  }

  client(): Client {
    return new Client(() => this.origin);
  }

  /** The line with a new household's set-up link, once it is printed. */
  get greeting(): Promise<string[]> {
    return this.printed(/\/games\/setup\/\S+\s/);
  }

  async printed(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const found = pattern.exec(this.output);
      if (found) return found;
      if (this.child?.exitCode !== null) throw new Error(`The host ended with: ${this.output}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  /** So that a test does not find the games that an earlier one left unfinished. */
  async emptyShelves(): Promise<void> {
    await withFile(this.env.DB_PATH ?? join(this.folder, 'games.sqlite'), 'write', async (db) => {
      if (await db.schema.hasTable('saves')) await db('saves').delete();
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  /** Resolves to its exit code. The database stays for the next start. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const { child } = this;
    if (child?.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'exit');
    }
    return child?.exitCode ?? null;
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
