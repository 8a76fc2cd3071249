import { stepOf } from './cells.js';
import type { Grid } from './grid.js';
import { CLOSED_FOUR, CLOSED_THREE, REACH } from './shapes.js';
import { FIVE, FORK, FOUR_AND_MORE } from './stars.js';

/** Looks for a win by fours alone, each of which leaves the other side one reply. */
export class Fours {
  /** Every four tried so far. */
  tried = 0;
  private limit = 0;

  constructor(private readonly grid: Grid) {}

  /**
   * The plies in which the side to move wins so, or 0. Chains branch, so it tries at most `most` fours. Neither side
   * may have a four already.
   */
  pliesToWin(most: number): number {
    const { grid } = this;
    const { side } = grid;
    const threats = grid.threatsOf(side);
    this.limit = this.tried + most;
    for (let left = grid.count(side, FOUR_AND_MORE), index = threats.size - 1; left > 0; index--) {
      const cell = threats.at(index);
      if (grid.gradeAt(cell, side) !== FOUR_AND_MORE) continue;
      left--;
      const plies = this.leadsOn(cell) ? this.through(cell) : 0;
      if (plies) return plies;
    }
    return 0;
  }

  /** Whether a three that this four makes could become another such four. That is far cheaper than to play it. */
  private leadsOn(four: number): boolean {
    const { grid } = this;
    const { side } = grid;
    for (let line = 0; line < 4; line++) {
      const shape = grid.shapeAt(four, line, side);
      if (shape < CLOSED_THREE || shape === CLOSED_FOUR) continue;
      for (let steps = -REACH; steps <= REACH; steps++)
        if (steps !== 0 && grid.gradeAfter(four, line, steps, side) >= FOUR_AND_MORE) return true;
    }
    return false;
  }

  private through(four: number): number {
    const { grid } = this;
    if (this.tried >= this.limit) return 0;
    this.tried++;
    const { side } = grid;
    grid.put(four);
    grid.put(grid.find(side, FIVE));
    const plies = this.onFrom(four);
    grid.lift();
    grid.lift();
    return plies && plies + 2;
  }

  private onFrom(four: number): number {
    const { grid } = this;
    const { side } = grid;
    const against = grid.count(side ^ 1, FIVE);
    if (against > 1) return 0;
    if (against === 1) {
      // The block made a four of its own, so the chain goes on only if stopping that makes another.
      const forced = grid.find(side ^ 1, FIVE);
      const grade = grid.gradeAt(forced, side);
      if (grade === FORK) return 3;
      return grade === FOUR_AND_MORE ? this.through(forced) : 0;
    }
    if (grid.count(side, FORK)) return 3;
    for (let line = 0; line < 4; line++)
      for (let steps = -REACH; steps <= REACH; steps++) {
        const next = four + steps * stepOf(line);
        const plies =
          grid.gradeAt(next, side) === FOUR_AND_MORE && this.leadsOn(next) ? this.through(next) : 0;
        if (plies) return plies;
      }
    return 0;
  }
}
