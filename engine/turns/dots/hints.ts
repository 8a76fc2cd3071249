import { moverOf, turnOf } from '../contract.js';
import { counted, type Reason } from '../hint.js';
import { otherSide, type Side } from '../two-seats.js';
import { dots } from './index.js';
import { LIVE } from './board.js';
import type { DotsMove, DotsState } from './types.js';

/** A dot can close a ring only where it joins two others. */
function joinsTwo({ size, board }: DotsState, { x, y }: DotsMove, seat: Side): boolean {
  const columns = (row: number) =>
    board.slice(row * size + Math.max(0, x - 1), row * size + Math.min(size, x + 2));
  const around = [y - 1, y, y + 1].filter((row) => row >= 0).map(columns);
  return around.join('').split(LIVE[seat]).length > 2;
}

/** The most dots that `seat` could capture with one dot, were it to move. */
function greatestCapture(position: DotsState, seat: Side): number {
  const state: DotsState = { ...position, status: { kind: 'playing', turn: seat } };
  const closing = dots.legalMoves(state).filter((move) => joinsTwo(state, move, seat));
  return Math.max(0, ...closing.map((move) => dots.applyMove(state, move).score[seat] - state.score[seat]));
}

export function reasonFor(state: DotsState, move: DotsMove): Reason | null {
  const seat = moverOf(state);
  const other = otherSide(seat);
  const after = dots.applyMove(state, move);
  const captured = after.score[seat] - state.score[seat];
  if (after.status.kind === 'finished' && after.status.winner === seat) return { key: 'wins' };
  if (captured > 0) return counted('captures', captured);
  if (turnOf(after) === null || after.score[other] > state.score[other]) return null;
  if (greatestCapture(after, other) > 0) return null;
  const atStake = greatestCapture(state, other);
  if (atStake > 0) return counted('saves', atStake);
  const threat = greatestCapture(after, seat);
  return threat > greatestCapture(state, seat) ? counted('threatens', threat) : { key: 'safe' };
}

export function drawbackOf(
  state: DotsState,
  [move]: readonly DotsMove[],
  [better]: readonly DotsMove[],
): Reason | null {
  if (!move || !better) return null;
  const seat = moverOf(state);
  const other = otherSide(seat);
  const outcomeOf = (dot: DotsMove) => {
    const after = dots.applyMove(state, dot);
    const exposed = turnOf(after) === null ? 0 : greatestCapture(after, other);
    const gainOf = (side: Side) => after.score[side] - state.score[side];
    return { captured: gainOf(seat), isTaken: gainOf(other) > 0, exposed };
  };
  const [played, instead] = [outcomeOf(move), outcomeOf(better)];
  if (played.isTaken && !instead.isTaken) return { key: 'taken' };
  if (played.exposed > instead.exposed) return counted('allowsCapture', played.exposed);
  return instead.captured > played.captured ? counted('misses', instead.captured) : null;
}
