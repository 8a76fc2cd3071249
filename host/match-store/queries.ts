import type { Knex } from 'knex';
import type { Clock } from '../clock/clock.js';
import { fromJson } from '../db/json.js';
import type { User } from '../wire/index.js';
import { hasLapsed, hasSurelyLapsed, type MatchColumns, type MatchRow } from './rows.js';

// SQLite uses a partial index only for a query that spells its condition out, word for word.
const INVITED = `status = 'invited'`;

/** In `match_seats.listing`, where it sorts after any time. */
export const OPEN = 'open';
/** There too, and after that: a declined invitation that the seat's member has not seen. */
export const UNSEEN = 'unseen';
const FINISHED_LISTED = 100;
const DECLINED_LISTED = 20;

const SEATS = `(SELECT json_group_array(
    json_object('seat', seat, 'member_id', member_id, 'computer', computer, 'accepted', accepted, 'rank', rank,
      'unread', unread)
    ORDER BY seat
  ) FROM match_seats WHERE match_id = matches.id) AS seats`;

const matches = (db: Knex) => db<MatchColumns>('matches');

/** The matches that `narrow` leaves, each with its seats. */
export async function findMatches(
  db: Knex,
  narrow: (query: Knex.QueryBuilder) => unknown,
): Promise<MatchRow[]> {
  const query = matches(db).select<(MatchColumns & { seats: string })[]>('*', db.raw(SEATS));
  narrow(query);
  return (await query).map((row) => ({ ...row, seats: fromJson(row.seats) }));
}

export const findMatch = async (db: Knex, where: Partial<MatchColumns>): Promise<MatchRow | undefined> =>
  (await findMatches(db, (query) => query.where(where)))[0];

function seatsOf(db: Knex, { id, guestMatch }: User) {
  const only = guestMatch === undefined ? {} : { match_id: guestMatch };
  return db('match_seats')
    .where({ member_id: id, ...only })
    .select('match_id');
}

/** Newest first. */
export async function openMatches(db: Knex, user: User, clock: Clock): Promise<MatchRow[]> {
  const ids = seatsOf(db, user).where({ listing: OPEN });
  const found = await findMatches(db, (query) => query.whereIn('id', ids).orderBy('updated_at', 'desc'));
  return found.filter((row) => !hasLapsed(row, clock));
}

/** Every open match, however old, and the latest finished ones. Newest first. */
export async function listedMatches(db: Knex, user: User, clock: Clock): Promise<MatchRow[]> {
  const open = seatsOf(db, user).where({ listing: OPEN });
  const finished = seatsOf(db, user)
    .where('listing', '<', OPEN)
    .orderBy('listing', 'desc')
    .limit(FINISHED_LISTED);
  const found = await findMatches(db, (query) =>
    query.whereIn('id', open).orWhereIn('id', finished).orderBy('updated_at', 'desc'),
  );
  // Finished ones fill the list up to its usual length.
  const kept = found.filter((row) => !hasLapsed(row, clock));
  return kept.filter(({ status }, place) => place < FINISHED_LISTED || status !== 'finished');
}

/** Newest first. */
export function declinedUnseen(db: Knex, user: User): Promise<MatchRow[]> {
  const ids = seatsOf(db, user).where({ listing: UNSEEN });
  return findMatches(db, (query) =>
    query.whereIn('id', ids).orderBy('updated_at', 'desc').limit(DECLINED_LISTED),
  );
}

/** The open or started rematch of a match. */
export const followerOf = async (db: Knex, id: string): Promise<MatchRow | undefined> =>
  (
    await findMatches(db, (query) =>
      query.where({ rematch_of: id }).whereNotIn('status', ['declined', 'cancelled']),
    )
  )[0];

export async function countInvitationsFrom(db: Knex, id: string): Promise<number> {
  const [found] = await matches(db).whereRaw(INVITED).where({ created_by: id }).count({ count: '*' });
  return Number(found?.count);
}

/** Open matches with nobody else in them but computers. */
export async function countTablesAlone(db: Knex, id: string): Promise<number> {
  const others = db('match_seats as other').whereRaw(
    'other.match_id = own.match_id AND other.member_id <> own.member_id',
  );
  const [found] = await db('match_seats as own')
    .where({ member_id: id, listing: OPEN })
    .whereNotExists(others)
    .count({ count: '*' });
  return Number(found?.count);
}

export async function lapsedInvitations(db: Knex, clock: Clock): Promise<string[]> {
  const invited = await matches(db).whereRaw(INVITED).select('id', 'status', 'updated_at');
  return invited.filter((row) => hasSurelyLapsed(row, clock)).map(({ id }) => id);
}

export const waitingForComputers = (db: Knex): Promise<string[]> =>
  matches(db).whereRaw('computer_due').pluck('id');

export const onTheClock = (db: Knex) => matches(db).whereNotNull('clock_seen_at');
