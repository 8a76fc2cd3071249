import type { Knex } from 'knex';
import { SEATS } from '../../engine/turns/contract.js';
import type { Clock } from '../clock/clock.js';
import type { User } from '../wire/index.js';
import { hasLapsed, hasSurelyLapsed, type MatchRow } from './rows.js';

// SQLite uses a partial index only for a query that spells its condition out, word for word.
const LISTED = `status IN ('invited', 'playing', 'finished')`;
const OPEN = `status IN ('invited', 'playing')`;
const INVITED = `status = 'invited'`;

const LIST_LENGTH = 100;

const matches = (db: Knex) => db<MatchRow>('matches');
const newestFirst = (a: MatchRow, b: MatchRow) => Date.parse(b.updated_at) - Date.parse(a.updated_at);

/** One query for each seat, since each has an index of its own. */
async function matchesOf(user: User, clock: Clock, from: () => Knex.QueryBuilder): Promise<MatchRow[]> {
  const only = user.role === 'guest' ? { id: user.guestMatch } : {};
  const found = await Promise.all(
    SEATS.map((seat) =>
      from()
        .where({ [`seat${seat}_id`]: user.id, ...only })
        .select<MatchRow[]>(),
    ),
  );
  return found
    .flat()
    .filter((row) => !hasLapsed(row, clock))
    .sort(newestFirst);
}

export async function recentMatches(db: Knex, user: User, clock: Clock): Promise<MatchRow[]> {
  const recent = () => matches(db).whereRaw(LISTED).orderBy('updated_at', 'desc').limit(LIST_LENGTH);
  return (await matchesOf(user, clock, recent)).slice(0, LIST_LENGTH);
}

export const openMatches = (db: Knex, user: User, clock: Clock): Promise<MatchRow[]> =>
  matchesOf(user, clock, () => matches(db).whereRaw(OPEN));

/** The open or started rematch of a match. */
export const followerOf = (db: Knex, id: string): Promise<MatchRow | undefined> =>
  matches(db).where({ rematch_of: id }).whereRaw(LISTED).first();

export async function countInvitationsFrom(db: Knex, id: string): Promise<number> {
  const [found] = await matches(db).whereRaw(INVITED).where({ created_by: id }).count({ count: '*' });
  return Number(found?.count);
}

export async function lapsedInvitations(db: Knex, clock: Clock): Promise<string[]> {
  const invited = await matches(db).whereRaw(INVITED).select('id', 'status', 'updated_at');
  return invited.filter((row) => hasSurelyLapsed(row, clock)).map(({ id }) => id);
}

export const onTheClock = (db: Knex) => matches(db).whereNotNull('clock_seen_at');
