import { excuseTime, isPlayedByDays } from '../../engine/turns/clock.js';
import { isUnreadable } from '../match-store/live.js';
import { lapsedInvitations, onTheClock } from '../match-store/queries.js';
import { seatOf } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import type { Services } from '../services/services.js';
import { MINUTE, SECOND } from '../support/time.js';
import { mayAttend } from './bedtime.js';
import { mayWatch } from './big-screen.js';
import { audienceAt, changeOf } from './present.js';

const FLAG_CHECK_EVERY = 200;
/** Clocks of days run for weeks, and a write each second would wear a memory card out. */
const MARK_DAYS_EVERY = 5 * MINUTE;

function broadcast(services: Services, { before, after, players }: Change): void {
  const { streams, clock, rooms } = services;
  for (const { seat, member_id } of after.row.seats) {
    if (member_id === null) continue;
    // A child hears the end of a match that could not wait, though it then can.
    if (![after, before].some((live) => live && mayAttend(services, live, member_id))) continue;
    streams.send(member_id, 'match', ({ caller, onlooker }) =>
      seatOf(after.row, caller.user) === seat
        ? changeOf(before, after, audienceAt(after.row, onlooker ? null : seat, players, clock.running()))
        : undefined,
    );
  }
  // Onlookers also hear that a match was taken off, and nothing after that.
  const shown = rooms.showing(after.row.id)
    ? after
    : [after, before].find((version) => version?.row.shared_at);
  if (!shown) return;
  const change = changeOf(before, after, audienceAt(after.row, null, players, clock.running()));
  streams.sendToAll(
    'match',
    change,
    ({ caller: { user } }) => mayWatch(services, shown.row, user) && mayAttend(services, after, user.id),
  );
}

/** One match that cannot be read must not hold up the others. Whoever opens it is told, and so is the admin. */
async function forEachMatch({ log }: Services, ids: string[], visit: (id: string) => Promise<unknown>) {
  const visits = ids.map((id) =>
    visit(id).catch((err: unknown) => isUnreadable(err) || log.error({ err, id }, 'Could not keep a match')),
  );
  await Promise.all(visits);
}

/** Restarts each running clock from where it stood when the host was last known to be up. */
export async function resumeClocks(services: Services): Promise<void> {
  await forEachMatch(services, await onTheClock(services.db.read).pluck('id'), (id) =>
    services.matches.amend(id, {}, ({ row, match }, now) => ({
      match: excuseTime(match, row.clock_seen_at ?? now, now),
    })),
  );
}

/** Notes on disk that the host is up. After a crash, a player gets back at most the time since. */
export async function markClocks({ db, matches, clock }: Services): Promise<void> {
  if (matches.runningClocks.size > 0)
    await db.write((trx) => onTheClock(trx).update({ clock_seen_at: clock.running() }));
}

/** A chore for each second, which marks the clocks less often while all that run count days. */
function clockMarker(services: Services): () => Promise<void> {
  const { matches, clock } = services;
  const byDays = new Set<string>();
  let markedAt = clock.running();
  matches.watch(({ after: { row, match } }) => {
    if (row.status === 'playing' && isPlayedByDays(match)) byDays.add(row.id);
    else byDays.delete(row.id);
  });
  return async () => {
    const areAllSlow = [...matches.runningClocks.keys()].every((id) => byDays.has(id));
    if (areAllSlow && clock.running() - markedAt < MARK_DAYS_EVERY) return;
    markedAt = clock.running();
    await markClocks(services);
  };
}

/** Starts what happens to matches with nobody asking: live updates, flag falls and lapsing invitations. */
export async function keepMatches(services: Services): Promise<void> {
  const { matches, chores, db, clock } = services;
  const settle = (ids: string[]) => forEachMatch(services, ids, (id) => matches.read(id));
  const outOfTime = () =>
    [...matches.runningClocks].filter(([, falls]) => falls <= clock.running()).map(([id]) => id);
  matches.watch((change) => broadcast(services, change));
  const mark = clockMarker(services);
  await resumeClocks(services);
  await chores.every(SECOND, 'mark the clocks', mark);
  await chores.every(FLAG_CHECK_EVERY, 'end timed-out matches', () => settle(outOfTime()));
  await chores.every(MINUTE, 'expire invitations', async () =>
    settle(await lapsedInvitations(db.read, clock)),
  );
}
