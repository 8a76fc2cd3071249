import { at, range } from '../../engine/core/lists.js';
import { readClock } from '../../engine/turns/clock.js';
import { hasSecrets, type Position, type Seat, type Viewer } from '../../engine/turns/contract.js';
import type { OfferKind } from '../../engine/turns/match.js';
import { canOffer } from '../../engine/turns/offers.js';
import { countdownEnd, goOnVote } from '../../engine/turns/phases.js';
import { findTurnGame } from '../../engine/turns/registry.js';
import { restoreMatch, storeMatch } from '../../engine/turns/replay.js';
import { groupByTeam, partnersIn, winnerOf } from '../../engine/turns/seats.js';
import { fromJson } from '../db/json.js';
import { Refusal } from '../http/refusal.js';
import type { LiveMatch } from '../match-store/live.js';
import {
  activeIn,
  awaitedIn,
  declinedIn,
  hasLeft,
  ranksIn,
  unreadAt,
  type MatchRow,
} from '../match-store/rows.js';
import type {
  ChatMessage,
  MatchChange,
  MatchDetail,
  MatchHead,
  MatchSummary,
  Player,
} from '../wire/index.js';
import { hasBegun, mayOpen, shownTo } from './opening.js';
import { heardAt } from './phrases.js';

// Everything that leaves the host about a match is made here, for one viewer. The seed never is.
// What each move sends is extended by `Object.assign`: a spread followed by new fields is 40 times slower in V8.

/** One who has left no longer sees the seat's hand. */
const viewerAt = (row: MatchRow, seat: Seat | null): Viewer =>
  seat === null || hasLeft(row, seat) ? null : seat;

interface Audience {
  viewer: Viewer;
  /** Players hear the chat, even after leaving. Onlookers do not. */
  chatSeat: Seat | null;
  unread: number;
  players: Player[];
  /** The running time. */
  now: number;
}

/** For the player of `seat`, or with `null` for an onlooker. */
export const audienceAt = (row: MatchRow, seat: Seat | null, players: Player[], now: number): Audience => ({
  viewer: viewerAt(row, seat),
  chatSeat: seat,
  unread: seat === null ? 0 : unreadAt(row, seat),
  players,
  now,
});

/** The one player to name across the table from a seat: the next opponent, and a person if there is one. */
export function opponentOf({ players, teams }: MatchSummary, seat: Seat): Player {
  const [, ...others] = groupByTeam(teams ?? range(players.length), seat);
  const opponents = others.flat().map((other) => at(players, other));
  return opponents.find(({ computer }) => !computer) ?? at(opponents, 0);
}

export function summaryOf(row: MatchRow, players: Player[], unread = 0): MatchSummary {
  const game = findTurnGame(row.game);
  const options = fromJson<object>(row.options);
  const [active, awaited, ranks] = [activeIn(row), awaitedIn(row), ranksIn(row)];
  return {
    id: row.id,
    game: row.game,
    options,
    status: row.status,
    createdBy: row.created_by,
    players,
    teams: game && partnersIn(game, options),
    moveCount: row.move_count,
    active,
    turn: active[0] ?? null,
    awaited,
    asked: row.status === 'playing' ? awaited.find((seat) => !active.includes(seat)) : undefined,
    ranks,
    winner: ranks && winnerOf(ranks),
    finishReason: row.finish_reason,
    score: fromJson(row.score),
    scoreSense: game?.scoreSense ?? 'none',
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    finishedAt: row.finished_at,
    version: row.version,
    sharedAt: row.shared_at ?? undefined,
    declined: (row.status !== 'finished' && declinedIn(row)) || undefined,
    unread: unread || undefined,
  };
}

export function headOf(live: LiveMatch, { viewer, players, now, unread }: Audience): MatchHead {
  const { row, match, rematch } = live;
  const playing = row.status === 'playing';
  const offer = (kind: OfferKind) => ({
    offeredBy: match.offers[kind][0] ?? null,
    agreed: match.offers[kind].length > 1 ? match.offers[kind].slice(1) : undefined,
    canOffer: viewer !== null && canOffer(match, viewer, kind),
  });
  const clock = readClock(match, playing ? now : match.turnStartedAt);
  const end = playing ? countdownEnd(match) : null;
  return Object.assign(summaryOf(row, players, unread), {
    takebacks: match.takebacks,
    mayOpen: mayOpen(live, viewer) || undefined,
    draw: playing ? offer('draw') : undefined,
    takeback: playing ? offer('takeback') : undefined,
    clock: clock
      ? { control: at(clock.controls, 0), left: clock.left, running: playing ? clock.running : null }
      : undefined,
    timeLeft: end === null ? undefined : Math.max(0, end - now),
    goOn: (playing && goOnVote(match)) || undefined,
    rematch,
  });
}

const heardBy = ({ chatSeat, players }: Audience, messages: readonly ChatMessage[]): ChatMessage[] =>
  chatSeat === null ? [] : heardAt(chatSeat, players, messages);

export function detailOf(live: LiveMatch, audience: Audience, withLegalMoves = false): MatchDetail {
  const { game, state, plies } = live.match;
  const { viewer } = audience;
  const view = shownTo(live, state, viewer);
  const head = headOf(live, audience);
  const isActive = viewer !== null && (head.mayOpen ?? head.active.includes(viewer));
  return {
    ...head,
    state: view,
    feed: plies.map(({ event }) => event),
    messages: heardBy(audience, live.messages),
    ...(!hasSecrets(game) && { moves: plies.map(({ move }) => move) }),
    ...(withLegalMoves && isActive && { legalMoves: game.legalMoves(view, viewer) }),
  };
}

/** What the player of `seat`, or an onlooker, saw after `ply` moves. */
export function viewAt(live: LiveMatch, seat: Seat | null, ply: number): Position {
  const { row, match } = live;
  const stored = storeMatch(match);
  if (ply > stored.moves.length)
    throw new Refusal(409, 'stale', `The match has had ${stored.moves.length} moves, not ${ply}.`);
  const { state } = restoreMatch(match.game, { ...stored, moves: stored.moves.slice(0, ply), ending: null });
  return shownTo(live, state, viewerAt(row, seat));
}

/** What turned `before` into `after`. Its size does not depend on how long the match is. */
export function changeOf(before: LiveMatch | undefined, after: LiveMatch, audience: Audience): MatchChange {
  const { game, state, plies, departures } = after.match;
  const played = before && plies[before.match.plies.length];
  const move = hasSecrets(game) ? undefined : played?.move;
  const moveTellsAll = move && !played?.byChance && departures.length === 0;
  // One who has just left gets the onlooker's view in place of their own, and a deal is shown as play begins.
  const isNew =
    state !== before?.match.state ||
    departures !== before.match.departures ||
    (hasSecrets(game) && hasBegun(after.row) !== hasBegun(before.row));
  const said = before && heardBy(audience, after.messages.slice(before.messages.length))[0];
  return Object.assign(headOf(after, audience), {
    move,
    state: isNew && !moveTellsAll ? shownTo(after, state, audience.viewer) : undefined,
    feed: played ? [played.event] : [],
    message: said,
  });
}
