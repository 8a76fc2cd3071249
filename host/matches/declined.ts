import type { Seat } from '../../engine/turns/contract.js';
import type { Match } from '../../engine/turns/match.js';
import { declinedIn, type MatchRow } from '../match-store/rows.js';
import type { Declined } from '../wire/index.js';

/**
 * The refusal that stands once `seat` has turned `before` into `after`. Moving on refuses an offer just as
 * declining does. It stands until the asker next acts, by which time they have seen it.
 */
export function declinedAfter(row: MatchRow, before: Match, after: Match, seat: Seat): Declined | null {
  const wasGranted = after.takebacks > before.takebacks || after.state.status.kind === 'finished';
  if (wasGranted) return null;
  for (const kind of ['draw', 'takeback'] as const) {
    const [to] = before.offers[kind];
    if (to !== undefined && to !== seat && after.offers[kind].length === 0) return { kind, by: seat, to };
  }
  const earlier = declinedIn(row);
  return earlier?.to === seat ? null : earlier;
}
