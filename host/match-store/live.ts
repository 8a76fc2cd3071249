import type { Knex } from 'knex';
import { malformed } from '../../engine/core/parse.js';
import { RuleError } from '../../engine/core/rule-error.js';
import type { Seat } from '../../engine/turns/contract.js';
import type { Match, StoredMatch } from '../../engine/turns/match.js';
import { requireGame } from '../../engine/turns/registry.js';
import { restoreMatch } from '../../engine/turns/replay.js';
import { fromJson } from '../db/json.js';
import { Refusal } from '../http/refusal.js';
import type { ChatMessage, MatchHead } from '../wire/index.js';
import { findMatch, followerOf } from './queries.js';
import { awaitedIn, creatorSeat, type MatchRow, type MessageRow, type MoveRow } from './rows.js';

/** A match as it stands on disk, replayed and ready to answer for. */
export interface LiveMatch {
  readonly row: MatchRow;
  readonly match: Match;
  readonly messages: readonly ChatMessage[];
  readonly rematch: MatchHead['rematch'];
  /** The `moveKey` of every move ever stored. All versions of the match share the set. */
  readonly moveKeys: Set<string>;
}

export const moveKey = (seat: Seat, moveId: string): string => `${seat}${moveId}`;

export const noSuchMatch = (): Refusal => new Refusal(404, 'no-such-match', 'There is no such match.');

export const isMissing = (error: unknown): boolean =>
  error instanceof Refusal && error.reason === 'no-such-match';

export const isUnreadable = (error: unknown): boolean =>
  error instanceof Refusal && error.reason === 'unreadable-match';

export async function loadRematch(db: Knex, id: string): Promise<LiveMatch['rematch']> {
  const next = await followerOf(db, id);
  if (!next) return undefined;
  // In a rematch everyone moves on by one seat.
  const before = (seat: Seat) => (seat + next.seats.length - 1) % next.seats.length;
  const awaited = next.status === 'invited' ? awaitedIn(next).map(before) : [];
  return {
    id: next.id,
    status: next.status,
    offeredBy: before(creatorSeat(next)),
    ...(next.seats.length > 2 && { awaited }),
  };
}

/** What a match replays from. `moves` are those that stand. */
export const storedMatchOf = (row: MatchRow, moves: readonly MoveRow[]): StoredMatch => ({
  options: fromJson(row.options),
  seed: fromJson(row.seed),
  moves: moves.map(({ move }) => fromJson(move)),
  movers: moves.map(({ seat }) => seat),
  computers: row.seats.filter(({ computer }) => computer).map(({ seat }) => seat),
  departures: fromJson(row.departures),
  moveTimes: moves.map(({ spent_ms }) => spent_ms),
  ending: fromJson(row.ending),
  offers: fromJson(row.offers),
  takebacks: row.takebacks,
  turnStartedAt: row.turn_started_at,
});

function replay(row: MatchRow, moves: MoveRow[]): Match {
  try {
    // What is left would replay too, but as another game.
    if (moves.length !== row.move_count) throw malformed('Some of its moves are missing.');
    return restoreMatch(requireGame(row.game), storedMatchOf(row, moves));
  } catch (error) {
    if (!(error instanceof RuleError || error instanceof SyntaxError)) throw error;
    const message = 'This match is stored in a form that cannot be replayed.';
    throw new Refusal(409, 'unreadable-match', message, { event: 'request.error' });
  }
}

export async function loadMatch(db: Knex, id: string): Promise<LiveMatch> {
  const row = await findMatch(db, { id });
  if (!row) throw noSuchMatch();
  const moves = await db<MoveRow>('match_moves').where({ match_id: id }).orderBy('version');
  const said = await db<MessageRow>('match_messages').where({ match_id: id }).orderBy('id');
  const played = moves.filter(({ taken_back }) => !taken_back);
  return {
    row,
    match: replay(row, played),
    messages: said.map(({ id, seat, text, phrase, after_move, at }) => ({
      id,
      by: seat,
      text,
      phrase: phrase ?? undefined,
      afterMove: after_move,
      at,
    })),
    rematch: row.status === 'finished' ? await loadRematch(db, id) : undefined,
    moveKeys: new Set(moves.flatMap(({ seat, move_id }) => (move_id ? [moveKey(seat, move_id)] : []))),
  };
}
