import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Database, Transaction } from '../db/database.js';
import { iso, MINUTE, type Now } from '../support/time.js';
import type { Person, Player } from '../wire/index.js';
import { playerOf } from './user.js';

const SEEN_EVERY = 5 * MINUTE;

/** Everyone the host has heard of, guests included, with the name that each last went by. */
export class Members {
  private readonly known = new LRUCache<string, { name: string; seenAt: number }>({ max: 10_000 });

  constructor(
    private readonly db: Database,
    private readonly log: Logger,
    private readonly now: Now,
  ) {}

  /** Refreshes a caller's name. It seldom writes, and a disk that cannot be written still lets them read. */
  async see({ id, name }: Person): Promise<void> {
    const now = this.now();
    const known = this.known.get(id);
    if (known?.name === name && Math.abs(now - known.seenAt) < SEEN_EVERY) return;
    try {
      const row = { id, name, last_seen_at: iso(now) };
      // Setting the id, even to itself, would have SQLite search every table that refers to members.
      await this.db.write((trx) =>
        trx('members').insert(row).onConflict('id').merge(['name', 'last_seen_at']),
      );
      this.known.set(id, { name, seenAt: now });
    } catch (err) {
      this.log.error({ err }, 'Could not store a member');
    }
  }

  /** Puts someone on record under the name that another gave them, unless they already are. */
  async introduce(trx: Transaction, { id, name }: Person): Promise<void> {
    await trx('members').insert({ id, name }).onConflict('id').ignore();
  }

  /** Call `forget` once the transaction is over. */
  async rename(trx: Transaction, { id, name }: Person): Promise<void> {
    await trx('members').where({ id }).update({ name });
  }

  async confirmsMoves(id: string): Promise<boolean> {
    const found = await this.db.read<Person>('members').where({ id }).where('confirms_moves', 1).first('id');
    return found !== undefined;
  }

  async setConfirmsMoves({ id, name }: Person, wanted: boolean): Promise<void> {
    const row = { id, name, confirms_moves: Number(wanted) };
    await this.db.write((trx) => trx('members').insert(row).onConflict('id').merge(['confirms_moves']));
  }

  async player(id: string): Promise<Player> {
    if (!this.known.has(id)) {
      const row = await this.db.read<Person>('members').where({ id }).first('name');
      if (row && !this.known.has(id)) this.known.set(id, { name: row.name, seenAt: -Infinity });
    }
    return playerOf(id, this.known.get(id)?.name ?? id);
  }

  /** For when the rows, or one person's, have changed underneath. */
  forget(id?: string): void {
    if (id) this.known.delete(id);
    else this.known.clear();
  }
}
