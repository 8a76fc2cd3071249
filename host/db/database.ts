import type { Knex } from 'knex';

export type Transaction = Knex.Transaction;

interface Write {
  work(trx: Transaction): Promise<void>;
  done(): void;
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
      let result: T;
      this.enqueue({
        work: async (trx) => void (result = await work(trx)),
        done: () => resolve(result),
        fail,
      });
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

  private enqueue(write: Write): void {
    this.waiting.push(write);
    this.draining ??= this.drain();
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) await this.commit(this.waiting.splice(0));
    this.draining = undefined;
  }

  private async commit(writes: Write[]): Promise<void> {
    try {
      await this.transact(writes);
    } catch (error) {
      if (writes.length === 1) writes[0]?.fail(error);
      else for (const write of writes) await this.commit([write]);
      return;
    }
    for (const write of writes) write.done();
  }

  private async transact(writes: readonly Write[]): Promise<void> {
    let cause: unknown;
    try {
      await this.read.transaction(async (trx) => {
        try {
          for (const write of writes) await write.work(trx);
        } catch (error) {
          // On a full disk SQLite rolls back by itself, and knex then reports only its own failed rollback.
          cause = error;
          throw error;
        }
      });
    } catch (error) {
      // A failed COMMIT can leave its transaction open. Mostly there is none, and this fails harmlessly.
      await this.read.raw('ROLLBACK').catch(() => undefined);
      throw cause ?? error;
    }
  }
}
