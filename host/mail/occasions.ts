import type { Seat } from '../../engine/turns/contract.js';
import { peopleAt } from '../../engine/turns/match.js';
import { awaitedFor } from '../../engine/turns/offers.js';
import { phaseDeadline } from '../../engine/turns/phases.js';
import type { LiveMatch } from '../match-store/live.js';
import { activeIn, awaitedIn } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import type { NoticeKind } from '../wire/index.js';

/** Whoever ended a match knows it. Nobody did when a flag fell, and nobody need have in a phase with a time limit. */
function whoEnded(before: LiveMatch, { match: { departures, ending, plies } }: LiveMatch): Seat | undefined {
  const leaver = departures[before.match.departures.length];
  if (leaver) return leaver.seat;
  if (!ending) return phaseDeadline(before.match) === null ? plies.at(-1)?.event.by : undefined;
  if (ending.reason === 'agreed') return awaitedFor(before.match, 'draw')[0] ?? peopleAt(before.match)[0];
  return ending.reason === 'resigned' ? ending.seat : undefined;
}

/** Whom a change should be told to. A turn that stays with one player is one turn. */
export function occasionsOf({ before, after }: Change): { kind: NoticeKind; seat: Seat }[] {
  const tell = (kind: NoticeKind, isNews: (seat: Seat) => boolean) =>
    peopleAt(after.match)
      .filter(isNews)
      .map((seat) => ({ kind, seat }));
  if (!before) return tell('invitation', (seat) => awaitedIn(after.row).includes(seat));
  if (after.row.status === 'finished' && before.row.status !== 'finished')
    return tell('finished', (seat) => seat !== whoEnded(before, after));
  return tell('turn', (seat) => activeIn(after.row).includes(seat) && !activeIn(before.row).includes(seat));
}
