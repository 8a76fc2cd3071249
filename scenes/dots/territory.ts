import { at } from '../../engine/core/lists.js';
import { crossingAt } from '../../engine/turns/crossings.js';
import { otherSide, type Side } from '../../engine/turns/two-seats.js';
import { CAPTURED, CLAIMED } from '../../engine/turns/dots/board.js';
import type { DotsState } from '../../engine/turns/dots/index.js';
import type { Point } from '../stage/geometry.js';

/** The dots of a ring, in order. A hole in a territory runs the other way round. */
export type Loop = readonly Point[];

export const isTerritory = (letter: string | undefined, seat: Side): boolean =>
  letter === CAPTURED[otherSide(seat)] || letter === CLAIMED[seat];

export function changedPoints(before: string, board: string): number[] {
  const points: number[] = [];
  for (let point = 0; point < board.length; point++) if (board[point] !== before[point]) points.push(point);
  return points;
}

/** Drops repeats, and the dead ends where a wall pokes into its own territory. */
function tidy(walk: readonly number[]): number[] {
  const loop: number[] = [];
  for (const point of walk) {
    if (loop.at(-2) === point) loop.pop();
    else if (loop.at(-1) !== point) loop.push(point);
  }
  while (loop.length > 2) {
    if (loop[0] === loop.at(-1)) loop.pop();
    else if (loop[1] === loop.at(-1)) loop.shift();
    else if (loop[0] === loop.at(-2)) loop.pop();
    else break;
  }
  return loop;
}

/** The rings around a seat's territories, found from the board alone by walking along their walls. */
export function loopsOf({ size, board }: Pick<DotsState, 'size' | 'board'>, seat: Side): Loop[] {
  const holds = (point: number) => isTerritory(board[point], seat);
  // Clockwise from up. Territory never touches the edge, so a neighbour is always on the board.
  const steps = [-size, 1, size, -1];
  const step = (point: number, side: number) => point + at(steps, side % 4);
  const walked = new Uint8Array(4 * board.length);

  const walkFrom = (inside: number, side: number): number[] => {
    const walk: number[] = [];
    while (!walked[4 * inside + side]) {
      walked[4 * inside + side] = 1;
      walk.push(step(inside, side));
      const ahead = step(inside, side + 1);
      if (!holds(ahead)) side = (side + 1) % 4;
      else if (holds(step(ahead, side))) [inside, side] = [step(ahead, side), (side + 3) % 4];
      else inside = ahead;
    }
    return walk;
  };

  const loops: Loop[] = [];
  for (let point = 0; point < board.length; point++) {
    for (let side = 0; side < 4 && holds(point); side++) {
      if (walked[4 * point + side] || holds(step(point, side))) continue;
      const loop = tidy(walkFrom(point, side));
      if (loop.length > 2) loops.push(loop.map((index) => crossingAt(index, size)));
    }
  }
  return loops;
}
