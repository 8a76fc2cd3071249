import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Clock } from '../clock/clock.js';
import { deleteOld } from '../clock/delete-old.js';
import type { Database, Transaction } from '../db/database.js';
import { recount } from '../db/row-counts.js';
import { cut } from '../support/text.js';
import { DAY, HOUR, iso } from '../support/time.js';
import type { Person } from '../wire/index.js';

const LEVELS = {
  'match.created': 'info',
  'match.accepted': 'info',
  'match.declined': 'info',
  'match.cancelled': 'info',
  'match.finished': 'info',
  'match.resigned': 'info',
  'move.refused': 'info',
  'arcade.score': 'info',
  'backup.taken': 'info',
  'backup.restored': 'info',
  'backup.undone': 'info',
  'import.finished': 'info',
  'import.skipped': 'warn',
  'member.added': 'info',
  'member.joined': 'info',
  'member.changed': 'info',
  'member.removed': 'info',
  'device.approved': 'info',
  'device.moved': 'info',
  'device.shared': 'info',
  'device.signed_out': 'info',
  'pin.set': 'info',
  'pin.cleared': 'info',
  'guest.invited': 'info',
  'guest.admitted': 'info',
  'guest.opened': 'info',
  'guest.renewed': 'info',
  'guest.revoked': 'info',
  'pin.refused': 'warn',
  'link.created': 'info',
  'mail.changed': 'info',
  'mail.failed': 'warn',
  'push.failed': 'warn',
  'link.refused': 'warn',
  'gateway.rejected': 'warn',
  'guest.refused': 'warn',
  'move.illegal': 'warn',
  'request.invalid': 'warn',
  'request.too_large': 'warn',
  'restore.refused': 'warn',
  'backup.offered': 'warn',
  'backup.failed': 'error',
  'request.error': 'error',
} as const;

/** A puzzle game's solves go under its own id, at the level `info`. */
export type EventName = keyof typeof LEVELS | `${string}.solve`;

const levels: Partial<Record<EventName, string>> = LEVELS;

/** Who brought an event about. It is empty for what the host does by itself. */
export interface Origin {
  user?: Person;
  ip?: string;
  requestId?: string;
}

export interface Happening {
  event: EventName;
  origin: Origin;
  matchId?: string;
  /** Admins read this, and they play too, so it holds nothing hidden. */
  detail?: string;
}

export const RETENTION_DAYS = 90;
export const MAX_DETAIL = 500;
const REFUSAL_ROWS_AN_HOUR = 120;

export async function addEvent(
  trx: Transaction,
  happening: Happening,
  now: number,
): Promise<number | undefined> {
  const { event, origin, matchId, detail = '' } = happening;
  const [id] = await trx('events').insert({
    at: iso(now),
    level: levels[event] ?? 'info',
    event,
    actor_id: origin.user?.id,
    actor_name: origin.user?.name,
    match_id: matchId,
    ip: origin.ip,
    request_id: origin.requestId,
    detail: cut(detail, MAX_DETAIL),
  });
  return id;
}

/** The admin's record of what happened. */
export class Events {
  private readonly floods = new LRUCache<string, { rows: number; lastId?: number }>({ max: 1000, ttl: HOUR });

  constructor(
    private readonly db: Database,
    private readonly log: Logger,
    private readonly clock: Clock,
  ) {}

  /** Adds an event within the transaction of the change that it tells of. */
  add(trx: Transaction, happening: Happening): Promise<number | undefined> {
    return addEvent(trx, happening, this.clock.now());
  }

  /**
   * Notes a refusal or a failure, and never throws. A flood of one kind from one caller stops adding rows
   * and raises `times` on the last of them, so it is counted without filling the disk.
   */
  async note(happening: Happening): Promise<void> {
    const key = `${happening.event} ${happening.origin.user?.id ?? ''}`;
    const flood = this.floods.get(key) ?? { rows: 0 };
    if (flood.rows === 0) this.floods.set(key, flood);
    const folded = ++flood.rows > REFUSAL_ROWS_AN_HOUR;
    try {
      await this.db.write(async (trx) => {
        const counted =
          folded &&
          (await trx('events')
            .where({ id: flood.lastId ?? 0, event: happening.event })
            .increment('times'));
        if (!counted) flood.lastId = await this.add(trx, happening);
      });
    } catch (err) {
      this.log.error({ err }, `Could not store the event ${happening.event}`);
    }
  }

  async prune(): Promise<void> {
    await this.db.write(async (trx) => {
      await deleteOld(() => trx('events'), 'at', RETENTION_DAYS * DAY, this.clock);
      await recount(trx, 'events');
    });
  }
}
