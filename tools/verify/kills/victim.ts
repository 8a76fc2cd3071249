import { mkdtempSync, readdirSync, rmSync, watch } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { settingsFor, type Mode } from '../../../host/testing/family.js';
import { patiently } from '../../../host/testing/patience.js';
import { runLinked, type HostProcess } from '../linked-host/link.js';

/** The host that gets killed: a child process on loopback, with a temporary database. */
export class Victim {
  readonly folder = mkdtempSync(join(tmpdir(), 'isputnik-kills-'));
  readonly dbPath = join(this.folder, 'games.sqlite');
  readonly backups = join(this.folder, 'backups');
  private bin: HostProcess | undefined;

  constructor(
    private readonly mode: Mode = 'gateway',
    private readonly pushStandIn?: string,
  ) {}

  /** Gives its origin once it listens, and `undefined` if it is killed first. */
  async start(): Promise<string | undefined> {
    const settings = { ...settingsFor(this.mode), DB_PATH: this.dbPath, LOG_LEVEL: 'error' };
    const bin = (this.bin = runLinked(settings, { pushStandIn: this.pushStandIn, isShortLived: true }));
    return patiently('The start', bin.origin()).catch((error: unknown) => {
      if (this.bin === bin) throw error;
      return undefined;
    });
  }

  /** A new household's. */
  async setupToken(): Promise<string> {
    return (await this.bin?.printed(/\/games\/setup\/(\S+)\n/)) ?? '';
  }

  /** It is an error if it had ended by itself, or logged one. */
  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const { bin } = this;
    this.bin = undefined;
    const { code, stdout = '', stderr = '' } = (await bin?.stop(signal)) ?? {};
    const hasCrashed = bin && signal === 'SIGTERM' ? code !== 0 : code;
    if (hasCrashed || stdout.includes('"level":50'))
      throw new Error(`The host failed (${code}): ${stdout}${stderr}`);
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    void this.bin?.stop(signal);
  }

  /** Resolves when a file whose name ends like this is made or removed. */
  appears(ending: string, folder = this.folder): Promise<void> {
    return new Promise((resolve) => {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        if (!name?.endsWith(ending)) return;
        watcher.close();
        resolve();
      });
    });
  }

  filesIn(folder = this.folder): string[] {
    return readdirSync(folder).map((name) => join(folder, name));
  }

  async remove(): Promise<void> {
    await this.bin?.stop('SIGKILL');
    rmSync(this.folder, { recursive: true });
  }
}
