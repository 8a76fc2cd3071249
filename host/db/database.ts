import type { Knex } from 'knex';
import { LRUCache } from 'lru-cache';
import { runAtomically, type Statement } from './script.js';

export type Transaction = Knex.Transaction;

/** The statements that store any number of items of one kind. */
export type Bulk<Item> = (items: readonly Item[]) => Statement[];

interface Write {
  readonly work?: (trx: Transaction) => Promise<void>;
  readonly bulk?: Bulk<never>;
  readonly item?: unknown;
  done(): void;
  fail(error: unknown): void;
}

function bulkStatements(writes: readonly Write[]): Statement[] {
  const itemsOf = (bulk: Bulk<never>) =>
    writes.filter((write) => write.bulk === bulk).map(({ item }) => item);
  const kinds = new Set(writes.map(({ bulk }) => bulk));
  return [...kinds].flatMap((bulk) => bulk?.(itemsOf(bulk) as never[]) ?? []);
}

const MAX_RECALLED = 2000;

export class Database {
  private waiting: Write[] = [];
  private draining: Promise<void> | undefined;

  /** @param read For queries. There is one connection, so inside `write` use only the transaction. */
  constructor(
    readonly read: Knex,
    private readonly release: () => Promise<void>,
    private readonly recalled = new Map<string, LRUCache<string, Promise<unknown>>>(),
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

  /**
   * As `write`, for what comes too often to afford statements of its own: items that wait together share them.
   * They may run after a later `write` of the same commit, and must not change what is read through `recall`.
   */
  writeInBulk<Item>(bulk: Bulk<Item>, item: Item): Promise<void> {
    return new Promise((done, fail) => this.enqueue({ bulk, item, done, fail }));
  }

  /**
   * What `query` found, kept until a `write` changes a table whose name begins with `tables`. No other table's
   * rows may cascade into those. Callers share the answer, and must not change it.
   */
  recall<T>(tables: string, key: string, query: (db: Knex) => PromiseLike<T>): Promise<T> {
    const answers = this.recalled.get(tables) ?? new LRUCache({ max: MAX_RECALLED });
    const known = answers.get(key) as Promise<T> | undefined;
    if (known) return known;
    // A query builder would run again each time that it is awaited.
    const asked = Promise.resolve(query(this.read));
    this.recalled.set(tables, answers.set(key, asked));
    asked.catch(() => answers.delete(key));
    return asked;
  }

  /** Holds every write back while `task` runs. It writes through the handle that it is given. */
  async alone<T>(task: (own: Database) => Promise<T>): Promise<T> {
    while (this.draining) await this.draining;
    const result = task(new Database(this.read, () => Promise.resolve(), this.recalled));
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
      if (writes.some(({ work }) => work)) await this.transact(writes);
      else await runAtomically(this.read, bulkStatements(writes));
    } catch (error) {
      if (writes.length === 1) writes[0]?.fail(error);
      else for (const write of writes) await this.commit([write]);
      return;
    }
    for (const write of writes) write.done();
  }

  private async transact(writes: readonly Write[]): Promise<void> {
    let cause: unknown;
    const ran = new Set<string>();
    const note = ({ sql }: { sql: string }) => ran.add(sql);
    this.read.on('query', note);
    try {
      await this.read.transaction(async (trx) => {
        try {
          for (const { work } of writes) await work?.(trx);
          for (const [sql, json] of bulkStatements(writes)) await trx.raw(sql, [json]);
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
    } finally {
      this.read.off('query', note);
      for (const tables of this.recalled.keys()) {
        if ([...ran].some((sql) => sql.includes(tables) && !/^select\b/i.test(sql)))
          this.recalled.delete(tables);
      }
    }
  }
}
