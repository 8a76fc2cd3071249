import { firstIn, penaltyOf, pipsAt, suit, type TileSet } from '../tile-sets.js';

/**
 * How a hand ended for one side: above 0 if it leads the next. The size is one more than the points, which go to the
 * side that does not lead.
 */
export type Result = number;

export const BEYOND_ANY_RESULT = 200;

/** For the side that did not lay the last tile. An empty hand is lighter than any other. */
export function resultOf(own: TileSet, closers: TileSet): Result {
  const ownPips = penaltyOf(own);
  const closersPips = penaltyOf(closers);
  return ownPips < closersPips ? closersPips + 1 : ownPips > closersPips ? -ownPips - 1 : -1;
}

const NODES_BETWEEN_LOOKS = 1 << 14;

/** Alpha-beta for a hand whose boneyard is empty, when each player knows the other's tiles. */
export class EndingSolver {
  /** Once this is set, results mean nothing. */
  stopped = false;
  private nodes = 0;

  constructor(private readonly shouldStop: () => boolean) {}

  /** The result for `mover` under best play, exact if it lies between `floor` and `ceiling`. */
  solve(
    mover: TileSet,
    waiting: TileSet,
    left: number,
    right: number,
    floor: number,
    ceiling: number,
  ): Result {
    const fitting = suit(left) | suit(right);
    if (waiting === 0 || ((mover | waiting) & fitting) === 0) return resultOf(mover, waiting);
    if ((mover & fitting) === 0) return -this.solve(waiting, mover, left, right, -ceiling, -floor);
    if (++this.nodes % NODES_BETWEEN_LOOKS === 0 && this.shouldStop()) this.stopped = true;
    let best = floor;
    for (let side = left === right ? 1 : 0; side < 2; side++) {
      const matched = side === 0 ? left : right;
      const other = side === 0 ? right : left;
      for (let rest = mover & suit(matched); rest !== 0 && !this.stopped; rest &= rest - 1) {
        const index = firstIn(rest);
        const result = -this.solve(
          waiting,
          mover ^ (1 << index),
          pipsAt(index) - matched,
          other,
          -ceiling,
          -best,
        );
        if (result >= ceiling) return result;
        if (result > best) best = result;
      }
    }
    return best;
  }
}
