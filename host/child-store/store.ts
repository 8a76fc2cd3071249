import type { Knex } from 'knex';
import { z } from 'zod';
import { timeLeft, type Allowance } from '../../engine/playtime/allowance.js';
import type { PlaySpan } from '../../engine/playtime/spans.js';
import type { Database, Transaction } from '../db/database.js';
import { fromJson } from '../db/json.js';
import { Refusal } from '../http/refusal.js';
import { Locks } from '../support/locks.js';
import { HOUR, type Now } from '../support/time.js';
import { PlayLimits, timeGrant, type Person, type Playtime, type User } from '../wire/index.js';
import { readSpans, replaceSpans, spanRows } from './spans.js';
import type { WeekChange } from './week.js';

export interface StoredChild extends Allowance {
  /** The last time that they asked for more. */
  readonly request: { readonly at: number; readonly declined: boolean } | null;
}

type Settings = Omit<StoredChild, 'spans'>;

interface ChildRow {
  member_id: string;
  is_child: 0 | 1;
  playtime: string;
}

/** A new row has none of these. */
const stored = z.object({
  limits: PlayLimits.nullable().catch(null),
  setAt: z.number().catch(0),
  grant: timeGrant.nullable().catch(null),
  request: z.object({ at: z.number(), declined: z.boolean() }).nullable().catch(null),
});

const rows = (db: Knex) => db<ChildRow>('children');
const marked = (db: Knex) => rows(db).where({ is_child: 1 });
export const householdAdmins = (db: Knex) =>
  db('household_members').where({ role: 'admin', removed_at: null });

/** How long a request for more time waits, and how long a no holds. */
const REQUEST_LIFE = HOUR;

export function requestOf({ request }: StoredChild, now: number): Playtime['request'] {
  if (!request || Math.abs(now - request.at) >= REQUEST_LIFE) return null;
  return request.declined ? 'declined' : 'waiting';
}

export const childIsAdmin = (): Refusal => new Refusal(409, 'child-admin', 'A child cannot be an admin.');
export const childIsResting = ({ name }: Person): Refusal =>
  new Refusal(409, 'child-resting', `${name}’s playtime is over for now.`);
export const noSuchChild = (): Refusal => new Refusal(404, 'no-such-child', 'That member is not a child.');

/** Taking the mark off forgets their limits and their play. Call `refresh` once the transaction is over. */
export async function markChild(trx: Transaction, id: string, isChild: boolean): Promise<void> {
  if (isChild) {
    await rows(trx).insert({ member_id: id, is_child: 1 }).onConflict('member_id').merge();
  } else {
    await rows(trx).where({ member_id: id }).update({ is_child: 0, playtime: '{}' });
    await spanRows(trx, id).delete();
  }
}

/** Called after each change that could make a household's admin a child, to refuse it. */
export async function requireAdultAdmins(trx: Transaction): Promise<void> {
  const admins = householdAdmins(trx).select('id');
  if (await marked(trx).whereIn('member_id', admins).first()) throw childIsAdmin();
}

/** The members who are children. Every request asks, so they are all in memory. */
export class ChildStore {
  private readonly askWatchers: ((id: string) => void)[] = [];
  private readonly locks = new Locks();
  private byId = new Map<string, StoredChild>();

  constructor(
    private readonly db: Database,
    private readonly now: Now,
  ) {}

  load(): Promise<void> {
    return this.locks.holdAll(async () => {
      const found = new Map<string, StoredChild>();
      for (const row of await marked(this.db.read).orderByRaw('rowid'))
        found.set(row.member_id, await this.childOf(row));
      this.byId = found;
    });
  }

  /** Reads one member again, who may or may not be a child now. */
  refresh(id: string): Promise<void> {
    return this.locks.hold(id, async () => {
      const row = await marked(this.db.read).where({ member_id: id }).first();
      if (row) this.byId.set(id, await this.childOf(row));
      else this.byId.delete(id);
    });
  }

  get all(): ReadonlyMap<string, StoredChild> {
    return this.byId;
  }

  /** Anyone but a child always may. */
  mayPlay(id: string): boolean {
    const child = this.byId.get(id);
    return !child || timeLeft(child, this.now()) > 0;
  }

  isAnyAsking(): boolean {
    return [...this.byId.values()].some((child) => requestOf(child, this.now()) === 'waiting');
  }

  /** `watcher` hears of each request for more time, once it is on disk. */
  watchRequests(watcher: (id: string) => void): void {
    this.askWatchers.push(watcher);
  }

  /** Does nothing while an earlier request stands. */
  async askForTime(id: string): Promise<void> {
    const [child, at] = [this.byId.get(id), this.now()];
    if (!child || requestOf(child, at)) return;
    await this.change(id, () => ({ request: { at, declined: false } }));
    for (const watcher of this.askWatchers) watcher(id);
  }

  /** The caller as the games know them. A child has no admin's rights, whatever the front door says. */
  vet(user: User): User {
    return this.byId.has(user.id) ? { ...user, role: 'member', child: true } : user;
  }

  change(id: string, edit: (child: StoredChild) => Partial<Settings>): Promise<void> {
    return this.save(id, async (trx, child) => {
      const { spans, ...settings } = { ...child, ...edit(child) };
      await rows(trx)
        .where({ member_id: id })
        .update({ playtime: JSON.stringify(settings) });
      return { ...settings, spans };
    });
  }

  changeWeek(id: string, edit: (spans: readonly PlaySpan[]) => WeekChange): Promise<void> {
    return this.save(id, async (trx, child) => {
      const change = edit(child.spans);
      await replaceSpans(trx, id, change);
      return { ...child, spans: change.spans };
    });
  }

  /** Memory follows once `write` is on disk. The mark may have been taken off there, and not yet here. */
  private save(id: string, write: (trx: Transaction, child: StoredChild) => Promise<StoredChild>) {
    return this.locks.hold(id, async () => {
      const saved = await this.db.write(async (trx) => {
        const child = this.byId.get(id);
        if (!child || !(await marked(trx).where({ member_id: id }).first())) throw noSuchChild();
        return write(trx, child);
      });
      this.byId.set(id, saved);
    });
  }

  private async childOf({ member_id: id, playtime }: ChildRow): Promise<StoredChild> {
    return { ...stored.parse(fromJson(playtime)), spans: await readSpans(this.db.read, id) };
  }
}
