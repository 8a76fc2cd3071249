import { readClock } from '../../engine/turns/clock.js';
import { hasSecrets, viewOf, type Pair, type Viewer } from '../../engine/turns/contract.js';
import { canOffer, type OfferKind } from '../../engine/turns/referee.js';
import { findTurnGame } from '../../engine/turns/registry.js';
import { fromJson } from '../db/json.js';
import type { MatchChange, MatchDetail, MatchHead, MatchSummary, Player } from '../wire/index.js';
import type { LiveMatch } from './live.js';
import { askedSeat, type MatchRow } from './rows.js';

// Everything that leaves the host about a match is made here, for one viewer. The seed never is.
// What each move sends is extended by `Object.assign`: a spread followed by new fields is 40 times slower in V8.

export interface Audience {
  viewer: Viewer;
  players: Pair<Player>;
  /** The running time. */
  now: number;
}

export function summaryOf(row: MatchRow, players: Pair<Player>): MatchSummary {
  return {
    id: row.id,
    game: row.game,
    options: fromJson(row.options),
    status: row.status,
    createdBy: row.created_by,
    players,
    moveCount: row.move_count,
    turn: row.turn,
    asked: askedSeat(row),
    winner: row.winner,
    finishReason: row.finish_reason,
    score: fromJson(row.score),
    scoreSense: findTurnGame(row.game)?.scoreSense ?? 'none',
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    finishedAt: row.finished_at,
    version: row.version,
    sharedAt: row.shared_at ?? undefined,
  };
}

export function headOf({ row, match, rematch }: LiveMatch, { viewer, players, now }: Audience): MatchHead {
  const playing = row.status === 'playing';
  const offer = (kind: OfferKind) => ({
    offeredBy: match.offers[kind],
    canOffer: viewer !== null && canOffer(match, viewer, kind),
  });
  const clock = readClock(match, now);
  return Object.assign(summaryOf(row, players), {
    takebacks: match.takebacks,
    draw: playing ? offer('draw') : undefined,
    takeback: playing ? offer('takeback') : undefined,
    clock: clock ? { control: clock.controls[0], left: clock.left, running: clock.running } : undefined,
    rematch,
  });
}

export function detailOf(live: LiveMatch, audience: Audience, withLegalMoves = false): MatchDetail {
  const { game, state, plies } = live.match;
  const { viewer } = audience;
  const view = viewOf(game, state, viewer);
  const toMove = viewer !== null && live.row.turn === viewer;
  return {
    ...headOf(live, audience),
    state: view,
    feed: plies.map(({ event }) => event),
    messages: viewer === null ? [] : [...live.messages],
    ...(!hasSecrets(game) && { moves: plies.map(({ move }) => move) }),
    ...(withLegalMoves && toMove && { legalMoves: game.legalMoves(view) }),
  };
}

/** What turned `before` into `after`. Its size does not depend on how long the match is. */
export function changeOf(before: LiveMatch | undefined, after: LiveMatch, audience: Audience): MatchChange {
  const { game, state, plies } = after.match;
  const played = before && plies[before.match.plies.length];
  const move = hasSecrets(game) ? undefined : played?.move;
  const said = before && audience.viewer !== null ? after.messages[before.messages.length] : undefined;
  return Object.assign(headOf(after, audience), {
    move,
    state: !move && state !== before?.match.state ? viewOf(game, state, audience.viewer) : undefined,
    feed: played ? [played.event] : [],
    message: said,
  });
}
