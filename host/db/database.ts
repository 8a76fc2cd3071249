import type { Knex } from 'knex';

export type Transaction = Knex.Transaction;

interface Write {
  /** Does the work, and gives back the function that hands its result to the caller. */
  run(trx: Transaction): Promise<() => void>;
  fail(error: unknown): void;
}

export class Database {
  private waiting: Write[] = [];
  private draining: Promise<void> | undefined;

  /** @param read For queries. There is one connection, so inside `write` use only the transaction. */
  constructor(
    readonly read: Knex,
    private readonly release: () => Promise<void>,
  ) {}

  /**
   * Runs `work` atomically and resolves once it is on disk. Writes that wait together share one commit,
   * and so one sync. If that fails each is tried again alone, so `work` must change only the database.
   */
  write<T>(work: (trx: Transaction) => PromiseLike<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      const run = async (trx: Transaction) => {
        const result = await work(trx);
        return () => resolve(result);
      };
      this.waiting.push({ run, fail });
      this.draining ??= this.drain();
    });
  }

  /** Holds every write back while `task` runs. It writes through the handle that it is given. */
  async alone<T>(task: (own: Database) => Promise<T>): Promise<T> {
    while (this.draining) await this.draining;
    const result = task(new Database(this.read, () => Promise.resolve()));
    this.draining = result.catch(() => undefined).then(() => this.drain());
    return result;
  }

  async close(): Promise<void> {
    await this.draining;
    await this.read.destroy();
    await this.release();
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) await this.commit(this.waiting.splice(0));
    this.draining = undefined;
  }

  private async commit(writes: Write[]): Promise<void> {
    const answers: (() => void)[] = [];
    let cause: unknown;
    try {
      await this.read.transaction(async (trx) => {
        try {
          for (const write of writes) answers.push(await write.run(trx));
        } catch (error) {
          // On a full disk SQLite rolls back by itself, and knex then reports only its own failed rollback.
          cause = error;
          throw error;
        }
      });
    } catch (error) {
      // A failed COMMIT can leave its transaction open. Mostly there is none, and this fails harmlessly.
      await this.read.raw('ROLLBACK').catch(() => undefined);
      if (writes.length === 1) writes[0]?.fail(cause ?? error);
      else for (const write of writes) await this.commit([write]);
      return;
    }
    for (const answer of answers) answer();
  }
}
