import type { Knex } from 'knex';
import { RETENTION_DAYS } from '../events/events.js';
import { DAY, iso } from '../support/time.js';
import type { AdminEvent, EventLevel, EventPage } from '../wire/index.js';

interface EventQuery {
  level?: EventLevel;
  /** A full name, or the part before its dot. */
  event?: string;
  page: number;
  pageSize: number;
}

const FIELDS = {
  ...{ id: 'id', at: 'at', level: 'level', event: 'event', actorId: 'actor_id', actorName: 'actor_name' },
  ...{ matchId: 'match_id', ip: 'ip', requestId: 'request_id', detail: 'detail', times: 'times' },
};

function matching(db: Knex, { level, event }: EventQuery): Knex.QueryBuilder {
  const rows = db('events').where(level ? { level } : {});
  // "/" follows ".", so the range holds just the category's names, and no character of it is a wildcard.
  return event
    ? rows.whereRaw('(event = :event OR (event > :from AND event < :to))', {
        event,
        from: `${event}.`,
        to: `${event}/`,
      })
    : rows;
}

export async function eventPage(db: Knex, query: EventQuery, now: number): Promise<EventPage> {
  const { pageSize } = query;
  const { total } = await matching(db, query).first<{ total: number }>(db.raw('COUNT(*) AS total'));
  const totalPages = Math.max(1, Math.ceil(total / pageSize));
  const page = Math.min(query.page, totalPages);
  const events = await matching(db, query)
    .orderByRaw('at DESC, id DESC')
    .offset((page - 1) * pageSize)
    .limit(pageSize)
    .select<AdminEvent[]>(FIELDS);
  const names = await db<{ event: string }>('events').distinct().orderBy('event').pluck('event');
  const { rejected24h } = await db('events')
    .where({ event: 'gateway.rejected' })
    .where('at', '>', iso(now - DAY))
    .first<{ rejected24h: number }>(db.raw('COALESCE(SUM(times), 0) AS rejected24h'));
  return {
    events,
    total,
    page,
    pageSize,
    totalPages,
    facets: { event: names },
    retentionDays: RETENTION_DAYS,
    rejected24h,
  };
}
