import { isPlayedByDays } from '../../engine/turns/clock.js';
import type { Seat } from '../../engine/turns/contract.js';
import { peopleAt, type Match } from '../../engine/turns/match.js';
import { awaitedFor } from '../../engine/turns/offers.js';
import { phaseDeadline } from '../../engine/turns/phases.js';
import { nextDeadline } from '../../engine/turns/referee.js';
import type { LiveMatch } from '../match-store/live.js';
import { activeIn, awaitedIn } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import { DAY } from '../support/time.js';
import type { Kind } from './waiting.js';

/** Whoever ended a match knows it. Nobody did when a flag fell, and nobody need have in a phase with a time limit. */
function whoEnded(before: LiveMatch, { match: { departures, ending, plies } }: LiveMatch): Seat | undefined {
  const leaver = departures[before.match.departures.length];
  if (leaver) return leaver.seat;
  if (!ending) return phaseDeadline(before.match) === null ? plies.at(-1)?.event.by : undefined;
  if (ending.reason === 'agreed') return awaitedFor(before.match, 'draw')[0] ?? peopleAt(before.match)[0];
  return ending.reason === 'resigned' ? ending.seat : undefined;
}

/** With days for a move: how long until a day of them is left, or half if that is less. */
export function untilLowClock(match: Match, running: number): number | undefined {
  const deadline = nextDeadline(match);
  if (deadline === null || !isPlayedByDays(match)) return undefined;
  return deadline - Math.min(DAY, (deadline - match.turnStartedAt) / 2) - running;
}

export interface Occasion {
  kind: Kind;
  seat: Seat;
  /** Milliseconds until it is due, if not at once. */
  after?: number;
}

/** Whom a change should be told to. A turn that stays with one player is one turn. */
export function occasionsOf({ before, after }: Change, running: number): Occasion[] {
  const tell = (kind: Kind, isNews: (seat: Seat) => boolean): Occasion[] =>
    peopleAt(after.match)
      .filter(isNews)
      .map((seat) => ({ kind, seat }));
  if (!before) return tell('invitation', (seat) => awaitedIn(after.row).includes(seat));
  if (after.row.status === 'finished' && before.row.status !== 'finished')
    return tell('finished', (seat) => seat !== whoEnded(before, after));
  const said = after.messages[before.messages.length];
  if (said) return tell('message', (seat) => seat !== said.by);
  if (after.row.status !== 'playing') return [];
  const [active, wait] = [activeIn(after.row), untilLowClock(after.match, running) ?? 0];
  return [
    ...tell('turn', (seat) => active.includes(seat) && !activeIn(before.row).includes(seat)),
    ...tell('offer', (seat) => awaitedIn(after.row).includes(seat) && !awaitedIn(before.row).includes(seat)),
    ...tell('clock', (seat) => wait > 0 && active.includes(seat)).map((each) => ({ ...each, after: wait })),
  ];
}
