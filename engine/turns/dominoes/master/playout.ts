import type { Random } from '../../../core/random.js';
import { firstIn, sizeOf, suit, type TileSet } from '../tile-sets.js';
import { TILES } from '../tiles.js';
import { BEYOND_ANY_RESULT, resultOf, type EndingSolver, type Result } from './ending.js';
import { otherEndOf, shownBy, tileOf, type PackedPlay } from './plays.js';
import type { Policy } from './policy.js';

/** With no boneyard and this few tiles in the two hands, solving costs little more than playing on. */
const SOLVED_FROM = 7;

/** A table with every tile known, from which the hand can be played out many times. */
export class World {
  mine: TileSet = 0;
  theirs: TileSet = 0;
  /** The tiles that each side has shown it cannot hold. */
  notMine: TileSet = 0;
  notTheirs: TileSet = 0;
  private stock: TileSet = 0;
  private readonly order = new Int32Array(TILES.length);

  /** Gives them `theirs`, and shuffles the rest of `unseen` into the boneyard. */
  deal(theirs: TileSet, unseen: TileSet, random: Random): void {
    const { order } = this;
    this.theirs = theirs;
    this.stock = unseen & ~theirs;
    for (let rest = this.stock, count = 0; rest !== 0; rest &= rest - 1, count++) {
      const place = Math.floor(random() * (count + 1));
      order[count] = order[place] ?? 0;
      order[place] = 1 << firstIn(rest);
    }
  }

  /** My result if I make this play and both sides then follow the policy, each knowing only what it would know. */
  playOut(first: PackedPlay, policy: Policy, solver?: EndingSolver): Result {
    let { theirs: mover, notTheirs: notMover, notMine: notWaiting, stock } = this;
    let waiting = this.mine & ~(1 << tileOf(first));
    let left = shownBy(first);
    let right = otherEndOf(first);
    for (let sign = -1, drawn = 0; ; sign = -sign) {
      const fitting = suit(left) | suit(right);
      if (waiting === 0 || ((mover | waiting | stock) & fitting) === 0)
        return sign * resultOf(mover, waiting);
      if ((mover & fitting) === 0) notMover |= fitting;
      while ((mover & fitting) === 0 && stock !== 0) {
        const tile = this.order[drawn++] ?? 0;
        mover |= tile;
        stock ^= tile;
        if ((tile & fitting) === 0) notMover = fitting;
      }
      if (solver && stock === 0 && sizeOf(mover | waiting) <= SOLVED_FROM)
        return sign * solver.solve(mover, waiting, left, right, -BEYOND_ANY_RESULT, BEYOND_ANY_RESULT);

      const count = policy.list(mover, left, right);
      if (count > 1) policy.judge(count, waiting | stock, (waiting | stock) & ~notWaiting, sizeOf(waiting));
      if (count > 0) {
        const play = count > 1 ? policy.choose(count) : (policy.plays[0] ?? 0);
        mover ^= 1 << tileOf(play);
        left = shownBy(play);
        right = otherEndOf(play);
      }
      const moved = mover;
      const notMoved = notMover;
      mover = waiting;
      notMover = notWaiting;
      waiting = moved;
      notWaiting = notMoved;
    }
  }
}
