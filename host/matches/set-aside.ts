import type { Caller } from '../http/context.js';
import { isUnreadable, noSuchMatch } from '../match-store/live.js';
import { findMatch } from '../match-store/queries.js';
import type { MatchRow } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import type { Services } from '../services/services.js';
import { requireSeat } from './play.js';

/** Gives a match up by `leave`. One that cannot be replayed has no referee to ask, so it is set aside. */
export async function leaveOrSetAside(
  { db, matches, streams }: Services,
  caller: Caller,
  id: string,
  leave: () => Promise<Change>,
): Promise<MatchRow> {
  try {
    return (await leave()).after.row;
  } catch (error) {
    if (!isUnreadable(error)) throw error;
  }
  const row = await findMatch(db.read, { id });
  if (!row) throw noSuchMatch();
  requireSeat(row, caller);
  const closed = await matches.setAside(id, caller);
  // A change is told with its position, and this match has none.
  if (closed.version !== row.version) streams.resync();
  return closed;
}
