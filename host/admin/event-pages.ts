import type { Knex } from 'knex';
import { sum } from '../../engine/core/lists.js';
import { countsOf } from '../db/row-counts.js';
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

const NEWEST_FIRST = 'at DESC, id DESC';

interface Kind {
  level: string;
  event: string;
  total: number;
}

async function kindsIn(db: Knex): Promise<Kind[]> {
  return (await countsOf(db, 'events')).map(({ kind, total }) => {
    const space = kind.indexOf(' ');
    return { level: kind.slice(0, space), event: kind.slice(space + 1), total };
  });
}

const isWanted = (kind: Kind, { level, event }: EventQuery): boolean =>
  (!level || kind.level === level) && (!event || kind.event === event || kind.event.startsWith(`${event}.`));

/** The newest so many of each kind, which the index of names has ready, however many others lie between them. */
const newestOf = (db: Knex, kinds: readonly Kind[], count: number) =>
  db('events').whereRaw(
    `id IN (SELECT newest.id FROM json_each(?) AS kind CROSS JOIN events AS newest ON newest.id IN (
      SELECT id FROM events WHERE event = kind.value ->> 'event' AND level = kind.value ->> 'level'
      ORDER BY ${NEWEST_FIRST} LIMIT ?))`,
    [JSON.stringify(kinds), count],
  );

export async function eventPage(db: Knex, query: EventQuery, now: number): Promise<EventPage> {
  const { pageSize } = query;
  const kinds = await kindsIn(db);
  const wanted = kinds.filter((kind) => isWanted(kind, query));
  const total = sum(wanted.map((kind) => kind.total));
  const totalPages = Math.max(1, Math.ceil(total / pageSize));
  const page = Math.min(query.page, totalPages);
  const events = await (wanted.length < kinds.length ? newestOf(db, wanted, page * pageSize) : db('events'))
    .orderByRaw(NEWEST_FIRST)
    .offset((page - 1) * pageSize)
    .limit(pageSize)
    .select<AdminEvent[]>(FIELDS);
  const names = [...new Set(kinds.map(({ event }) => event))].sort();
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
