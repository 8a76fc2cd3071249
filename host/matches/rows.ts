import { deadlineOf } from '../../engine/turns/clock.js';
import { otherSeat, turnOf, type FinishReason, type Pair, type Seat } from '../../engine/turns/contract.js';
import type { Match, Offers } from '../../engine/turns/match.js';
import type { Clock } from '../clock/clock.js';
import { fromJson, jsonOrNull } from '../db/json.js';
import { DAY, iso } from '../support/time.js';
import type { MatchStatus, User } from '../wire/index.js';

/** The columns that follow from the referee's match, so that lists need no replay. */
interface PlayColumns {
  status: MatchStatus;
  move_count: number;
  turn: Seat | null;
  winner: Seat | null;
  finish_reason: FinishReason | null;
  score: string | null;
  ending: string | null;
  offers: string;
  takebacks: number;
  turn_started_at: number;
  /** While a clock runs: the last running time at which the host is known to have been up. */
  clock_seen_at: number | null;
  updated_at: string;
  finished_at: string | null;
}

export interface MatchRow extends PlayColumns {
  id: string;
  game: string;
  options: string;
  seed: string;
  created_by: string;
  seat0_id: string;
  seat1_id: string;
  rematch_of: string | null;
  /** When it was put on the big screen, if it is there. */
  shared_at: string | null;
  version: number;
  created_at: string;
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

export const playerIds = (row: MatchRow): Pair<string> => [row.seat0_id, row.seat1_id];

export const creatorSeat = (row: MatchRow): Seat => (row.created_by === row.seat0_id ? 0 : 1);

/** The player who is not to move, if the other has made an offer and so waits too. */
export function askedSeat({ turn, offers }: MatchRow): Seat | undefined {
  if (turn === null) return undefined;
  const { draw, takeback } = fromJson<Offers>(offers);
  return draw === turn || takeback === turn ? otherSeat(turn) : undefined;
}

/** A guest has a seat only in the match that their link is for. */
export function seatOf(row: MatchRow, { id, role, guestMatch }: User): Seat | undefined {
  if (role === 'guest' && guestMatch !== row.id) return undefined;
  if (id === row.seat0_id) return 0;
  return id === row.seat1_id ? 1 : undefined;
}

/** `stage` is the status, except that a match being played is finished once the referee says so. */
export function playColumns(match: Match, stage: MatchStatus, date: number, running = date): PlayColumns {
  const { game, state } = match;
  const end = stage === 'playing' && state.status.kind === 'finished' ? state.status : undefined;
  const playing = stage === 'playing' && !end;
  return {
    status: end ? 'finished' : stage,
    move_count: match.plies.length,
    turn: playing ? turnOf(state) : null,
    winner: end?.winner ?? null,
    finish_reason: end?.reason ?? null,
    score: jsonOrNull(game.scoreOf(state)),
    ending: jsonOrNull(match.ending),
    offers: JSON.stringify(match.offers),
    takebacks: match.takebacks,
    turn_started_at: match.turnStartedAt,
    clock_seen_at: playing && deadlineOf(match) !== null ? running : null,
    updated_at: iso(date),
    finished_at: end ? iso(date) : null,
  };
}
