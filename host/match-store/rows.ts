import type { Level } from '../../engine/turns/computer.js';
import { activeSeats, type Seat } from '../../engine/turns/contract.js';
import type { Departure, Match } from '../../engine/turns/match.js';
import { computersDue, nextDeadline } from '../../engine/turns/referee.js';
import { findTurnGame } from '../../engine/turns/registry.js';
import { ranksOf } from '../../engine/turns/seats.js';
import type { Clock } from '../clock/clock.js';
import { fromJson, jsonOrNull } from '../db/json.js';
import { DAY, iso } from '../support/time.js';
import type { Declined, MatchStatus, Phrase, User } from '../wire/index.js';

/** The columns that follow from the referee's match, so that lists need no replay. */
interface PlayColumns {
  status: MatchStatus;
  move_count: number;
  active: string;
  computer_due: 0 | 1;
  finish_reason: string | null;
  score: string | null;
  ending: string | null;
  departures: string;
  offers: string;
  takebacks: number;
  turn_started_at: number;
  /** While a clock runs: the last running time at which the host is known to have been up. */
  clock_seen_at: number | null;
  updated_at: string;
  finished_at: string | null;
}

export interface MatchColumns extends PlayColumns {
  id: string;
  game: string;
  options: string;
  seed: string;
  created_by: string;
  /** The sender's own name for the invitation, so that sending it again makes no second one. */
  key: string | null;
  rematch_of: string | null;
  /** When it was put on the big screen, if it is there. */
  shared_at: string | null;
  /** The last refusal, for as long as it is news. */
  declined: string | null;
  version: number;
  created_at: string;
}

/** A seat has a member or a computer, and keeps its member when they leave. */
export interface SeatRow {
  seat: Seat;
  member_id: string | null;
  computer: Level | null;
  accepted: 0 | 1;
  rank: number | null;
  /** The others' messages that its member has not read, or 1 for a declined invitation that they have not seen. */
  unread: number;
}

/** A row of `matches`, with its rows of `match_seats` in seat order. */
export interface MatchRow extends MatchColumns {
  seats: readonly SeatRow[];
}

export interface MoveRow {
  match_id: string;
  /** The match's version once this move was played. */
  version: number;
  ply: number;
  seat: Seat;
  move: string;
  move_id: string | null;
  spent_ms: number;
  taken_back: 0 | 1;
}

export interface MessageRow {
  match_id: string;
  id: number;
  seat: Seat;
  text: string;
  phrase: Phrase | null;
  after_move: number;
  at: string;
}

const INVITATION_LIFE = 14 * DAY;

type Dated = Pick<MatchRow, 'status' | 'updated_at'>;

/** Such an invitation is not listed and cannot be accepted, but it comes back if the date was wrong. */
export const hasLapsed = (row: Dated, clock: Clock): boolean =>
  row.status === 'invited' && clock.age(row.updated_at) >= INVITATION_LIFE;

export const hasSurelyLapsed = (row: Dated, clock: Clock): boolean =>
  row.status === 'invited' && clock.sureAge(row.updated_at) >= INVITATION_LIFE;

export const memberIds = ({ seats }: MatchRow): string[] => seats.flatMap(({ member_id }) => member_id ?? []);

export const creatorSeat = (row: MatchRow): Seat =>
  // A damaged backup may name nobody at the table.
  row.seats.find(({ member_id }) => member_id === row.created_by)?.seat ?? 0;

export const activeIn = (row: MatchRow): Seat[] => fromJson(row.active);

export const hasLeft = (row: MatchRow, seat: Seat): boolean =>
  fromJson<Departure[]>(row.departures).some((left) => left.seat === seat);

export const declinedIn = (row: MatchRow): Declined | null => fromJson(row.declined);

export const unreadAt = (row: MatchRow, seat: Seat): number => row.seats[seat]?.unread ?? 0;

/** The seats once `by` has said something, which every other person has yet to read. */
export const withNewsFrom = ({ seats }: MatchRow, by: Seat): SeatRow[] =>
  seats.map((each) =>
    each.seat === by || each.member_id === null ? each : { ...each, unread: each.unread + 1 },
  );

/** Good enough not to spoil a partner's game, and no reason to leave one. */
const STAND_IN_LEVEL = 'normal';

/** The level of the computer that plays a seat, if one does. */
export function levelAt(row: MatchRow, seat: Seat): Level | undefined {
  const standsIn = hasLeft(row, seat) && !findTurnGame(row.game)?.withoutSeat;
  return standsIn ? STAND_IN_LEVEL : (row.seats[seat]?.computer ?? undefined);
}

export function ranksIn({ seats }: MatchRow): number[] | null {
  const ranks = seats.flatMap(({ rank }) => rank ?? []);
  return ranks.length > 0 ? ranks : null;
}

/** The people whose answer an invitation or an offer waits for. */
export function awaitedIn(row: MatchRow): Seat[] {
  const { draw, takeback } = fromJson<Match['offers']>(row.offers);
  const owesVote = (seat: Seat) =>
    [draw, takeback].some((votes) => votes.length > 0 && !votes.includes(seat)) && !hasLeft(row, seat);
  return row.seats
    .filter(({ seat, member_id, accepted }) =>
      row.status === 'invited' ? !accepted : member_id !== null && owesVote(seat),
    )
    .map(({ seat }) => seat);
}

/** A guest has a seat only in the match that their link is for. A visitor has no link, and sits where a room seats them. */
export function seatOf(row: MatchRow, { id, guestMatch }: User): Seat | undefined {
  if (guestMatch !== undefined && guestMatch !== row.id) return undefined;
  return row.seats.find(({ member_id }) => member_id === id)?.seat;
}

/** The very same seats until the match is over. */
export function rankedSeats(seats: readonly SeatRow[], { state: { status } }: Match): readonly SeatRow[] {
  if (status.kind !== 'finished') return seats;
  return seats.map((each) => ({ ...each, rank: ranksOf(status)[each.seat] ?? null }));
}

/** `stage` is the status, except that a match being played is finished once the referee says so. */
export function playColumns(match: Match, stage: MatchStatus, date: number, running = date): PlayColumns {
  const { game, state } = match;
  const end = stage === 'playing' && state.status.kind === 'finished' ? state.status : undefined;
  const playing = stage === 'playing' && !end;
  return {
    status: end ? 'finished' : stage,
    move_count: match.plies.length,
    active: JSON.stringify(playing ? activeSeats(state) : []),
    computer_due: playing && computersDue(match).length > 0 ? 1 : 0,
    finish_reason: end?.reason ?? null,
    score: jsonOrNull(game.scoreOf(state)),
    ending: jsonOrNull(match.ending),
    departures: JSON.stringify(match.departures),
    offers: JSON.stringify(match.offers),
    takebacks: match.takebacks,
    turn_started_at: match.turnStartedAt,
    clock_seen_at: playing && nextDeadline(match) !== null ? running : null,
    updated_at: iso(date),
    finished_at: end ? iso(date) : null,
  };
}
