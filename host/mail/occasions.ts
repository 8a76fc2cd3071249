import { otherSeat, SEATS, type Seat } from '../../engine/turns/contract.js';
import type { LiveMatch } from '../matches/live.js';
import { creatorSeat } from '../matches/rows.js';
import type { Change } from '../matches/store.js';
import type { NoticeKind } from '../wire/index.js';

/** Whoever ended a match knows it. Nobody did when a flag fell. */
function whoEnded(before: LiveMatch, { match: { ending, plies } }: LiveMatch): Seat | undefined {
  if (!ending) return plies.at(-1)?.event.by;
  if (ending.reason === 'agreed') return before.match.offers.draw === 0 ? 1 : 0;
  return ending.reason === 'resigned' ? ending.seat : undefined;
}

/** Whom a change should be told to. A turn that stays with one player is one turn. */
export function occasionsOf({ before, after }: Change): { kind: NoticeKind; seat: Seat }[] {
  const { status, turn } = after.row;
  if (!before) return [{ kind: 'invitation', seat: otherSeat(creatorSeat(after.row)) }];
  if (turn !== null && turn !== before.row.turn) return [{ kind: 'turn', seat: turn }];
  if (status !== 'finished' || before.row.status === 'finished') return [];
  return SEATS.filter((seat) => seat !== whoEnded(before, after)).map((seat) => ({ kind: 'finished', seat }));
}
