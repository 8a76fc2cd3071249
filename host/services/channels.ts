import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Config } from '../config/config.js';
import { codeOf } from '../support/errors.js';
import { MailServer, type ChannelName, type Channels as State } from '../wire/index.js';

const SavedServer = MailServer.extend({ password: z.string() });
export type SavedServer = z.infer<typeof SavedServer>;

/** How the ways of sending notices are set up, and how each last fared. */
export class Channels {
  readonly last: { [Name in ChannelName]?: State[Name]['last'] } = {};
  /** Beside the database and not in it, so that no backup or kept copy can hold the password. */
  private readonly file: string;
  private saved: SavedServer | undefined;

  /** @param pushStandIn The origin of a test's own push service. No setting can name one. */
  constructor(
    private readonly config: Config,
    readonly pushStandIn?: string,
  ) {
    this.file = `${config.dbPath}.mail`;
  }

  /** The one from Mission control, which the settings overrule. */
  get mailServer(): SavedServer | undefined {
    return this.config.auth.mode === 'household' && !this.config.mailing ? this.saved : undefined;
  }

  get sendsLetters(): boolean {
    return this.config.mailing?.via === 'smtp' || this.mailServer !== undefined;
  }

  async load(log: Logger): Promise<void> {
    try {
      this.saved = SavedServer.parse(JSON.parse(await readFile(this.file, 'utf8')));
    } catch (error) {
      // A parser's own message would quote the file.
      if (codeOf(error) !== 'ENOENT') log.error(`Could not read ${this.file}. Set the mail up again.`);
    }
  }

  async saveMailServer(server: SavedServer | undefined): Promise<void> {
    if (server) {
      await writeFile(`${this.file}.new`, JSON.stringify(server), { mode: 0o600, flush: true });
      await rename(`${this.file}.new`, this.file);
    } else {
      await rm(this.file, { force: true });
    }
    this.saved = server;
    delete this.last.mail;
  }
}
