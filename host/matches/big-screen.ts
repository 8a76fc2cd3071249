import type { Knex } from 'knex';
import type { Viewer } from '../../engine/turns/contract.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { findMatches } from '../match-store/queries.js';
import { seatOf, type MatchRow } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import type { Services } from '../services/services.js';
import { iso, MINUTE } from '../support/time.js';
import type { BigScreen, User } from '../wire/index.js';
import { NOT_PLAYING, requireSeat } from './play.js';
import { summaryOf } from './present.js';

/** Time enough to talk a result over, and to agree on a rematch. */
const RESULT_STAYS = 30 * MINUTE;
const LIST_LENGTH = 20;

/** Whether someone with no seat in a match may look on. A room's match is open to the family and to its visitors. */
export function mayWatch({ rooms }: Services, row: MatchRow, user: User): boolean {
  if (seatOf(row, user) !== undefined) return false;
  const room = rooms.showing(row.id);
  if (user.role === 'guest') return room !== undefined && room.code === user.guestRoom;
  return room !== undefined || row.shared_at !== null;
}

export const requireViewer = (services: Services, row: MatchRow, caller: Caller): Viewer =>
  mayWatch(services, row, caller.user) ? null : requireSeat(row, caller);

/** Putting up a match that is up already brings it to the front. */
export function share(
  { matches, now }: Services,
  caller: Caller,
  id: string,
  shared: boolean,
): Promise<Change> {
  return matches.change(id, caller, ({ row }) => {
    requireSeat(row, caller);
    if (!shared) return row.shared_at === null ? undefined : { sharedAt: null };
    if (row.status !== 'playing') throw new Refusal(409, ...NOT_PLAYING);
    return { sharedAt: iso(now()) };
  });
}

/** A rematch takes over its predecessor's place, so it never pushes aside a match that was put up later. */
export async function inheritedPlace(db: Knex, id: MatchRow['rematch_of']): Promise<string | null> {
  const before = id === null ? undefined : await db<MatchRow>('matches').where({ id }).first('shared_at');
  return before?.shared_at ?? null;
}

export async function bigScreen({ db, matches, clock }: Services): Promise<BigScreen> {
  const begunRematch = db
    .read('matches as next')
    .whereRaw('next.rematch_of = matches.id')
    .whereIn('next.status', ['playing', 'finished']);
  const shared = await findMatches(db.read, (query) =>
    query
      .whereNotNull('shared_at')
      .whereRaw(`COALESCE(finished_at, 'open') > ?`, iso(clock.now() - RESULT_STAYS))
      .whereNotExists(begunRematch),
  );
  // By age, since what bears a date that was wrongly late would stay, and stay in front.
  const timeUp = (row: MatchRow) => clock.age(row.shared_at ?? row.updated_at);
  const rows = shared
    .filter(({ finished_at }) => finished_at === null || clock.age(finished_at) < RESULT_STAYS)
    .sort((a, b) => timeUp(a) - timeUp(b))
    .slice(0, LIST_LENGTH);
  const listed: BigScreen['matches'] = [];
  for (const row of rows)
    listed.push({ ...summaryOf(row, await matches.playersOf(row)), rematchOf: row.rematch_of });
  return { matches: listed };
}
