import type { Knex } from 'knex';

export type Transaction = Knex.Transaction;

interface Write<Item = unknown> {
  save(this: void, trx: Transaction, items: readonly Item[]): Promise<void>;
  item: Item;
  done(): void;
  fail(error: unknown): void;
}

/** SQLite takes 500 rows in one statement. */
const MOST_IN_A_COMMIT = 200;

export class Database {
  /** Rises after each `write` and `alone`. What was read under an earlier number may be out of date. */
  generation = 0;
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
  async write<T>(work: (trx: Transaction) => PromiseLike<T>): Promise<T> {
    let result: T | undefined;
    await this.writeTogether(async (trx) => void (result = await work(trx)), null).finally(
      () => this.generation++,
    );
    return result as T;
  }

  /**
   * The same, but `save` gets all the items that wait for it at once, so that they can share statements too.
   * It leaves `generation` as it is.
   */
  writeTogether<Item>(save: Write<Item>['save'], item: Item): Promise<void> {
    return new Promise((done, fail) => {
      this.waiting.push({ save, item, done, fail });
      this.draining ??= this.drain();
    });
  }

  /** Holds every write back while `task` runs. It writes through the handle that it is given. */
  async alone<T>(task: (own: Database) => Promise<T>): Promise<T> {
    while (this.draining) await this.draining;
    const result = task(new Database(this.read, () => Promise.resolve())).finally(() => this.generation++);
    this.draining = result.catch(() => undefined).then(() => this.drain());
    return result;
  }

  async close(): Promise<void> {
    await this.draining;
    await this.read.destroy();
    await this.release();
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) await this.commit(this.waiting.splice(0, MOST_IN_A_COMMIT));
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
          for (const save of new Set(writes.map((write) => write.save))) {
            const items = writes.filter((write) => write.save === save).map(({ item }) => item);
            await save(trx, items);
          }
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
