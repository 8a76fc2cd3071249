import { at } from '../../engine/core/lists.js';
import { otherSeat, type Seat } from '../../engine/turns/contract.js';
import { CAPTURED, CLAIMED } from '../../engine/turns/dots/board.js';
import type { DotsState } from '../../engine/turns/dots/index.js';
import type { Point } from '../stage/geometry.js';

/** The dots of a ring, in order. A hole in a territory runs the other way round. */
export type Loop = readonly Point[];

/** Clockwise from up. */
const STEPS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

const step = ({ x, y }: Point, side: number): Point => ({
  x: x + at(STEPS, side % 4).x,
  y: y + at(STEPS, side % 4).y,
});
const same = (a: Point | undefined, b: Point | undefined): boolean =>
  !!a && !!b && a.x === b.x && a.y === b.y;

/** Drops repeats, and the dead ends where a wall pokes into its own territory. */
function tidy(walk: readonly Point[]): Point[] {
  const loop: Point[] = [];
  for (const point of walk) {
    if (same(loop.at(-2), point)) loop.pop();
    else if (!same(loop.at(-1), point)) loop.push(point);
  }
  while (loop.length > 2) {
    if (same(loop[0], loop.at(-1))) loop.pop();
    else if (same(loop[1], loop.at(-1))) loop.shift();
    else if (same(loop[0], loop.at(-2))) loop.pop();
    else break;
  }
  return loop;
}

/** The rings around a seat's territories, found from the board alone by walking along their walls. */
export function loopsOf({ size, board }: Pick<DotsState, 'size' | 'board'>, seat: Seat): Loop[] {
  const held = [CAPTURED[otherSeat(seat)], CLAIMED[seat]];
  // Territory never touches the edge, so a neighbour is always on the board.
  const holds = ({ x, y }: Point) => held.includes(board.charAt(y * size + x));
  const walked = new Set<number>();
  const wallId = ({ x, y }: Point, side: number) => (y * size + x) * 4 + (side % 4);

  const walkFrom = (inside: Point, side: number): Point[] => {
    const walk: Point[] = [];
    while (!walked.has(wallId(inside, side))) {
      walked.add(wallId(inside, side));
      walk.push(step(inside, side));
      const ahead = step(inside, side + 1);
      if (!holds(ahead)) side += 1;
      else if (holds(step(ahead, side))) [inside, side] = [step(ahead, side), side + 3];
      else inside = ahead;
    }
    return walk;
  };

  const loops: Loop[] = [];
  for (let index = 0; index < board.length; index++) {
    const point = { x: index % size, y: Math.floor(index / size) };
    if (!holds(point)) continue;
    STEPS.forEach((_, side) => {
      const loop = holds(step(point, side)) ? [] : tidy(walkFrom(point, side));
      if (loop.length > 2) loops.push(loop);
    });
  }
  return loops;
}

/** Those of `loops` that are not among `others`. */
export function loopsApart(loops: readonly Loop[], others: readonly Loop[]): Loop[] {
  const alike = (a: Loop, b: Loop) =>
    a.length === b.length && a.every((point, index) => same(point, b[index]));
  return loops.filter((loop) => !others.some((other) => alike(loop, other)));
}
