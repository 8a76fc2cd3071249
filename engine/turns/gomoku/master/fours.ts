import { along, type Grid } from './grid.js';
import { FIVE, FORK, FOUR_AND_MORE } from './shapes.js';

/** Chains branch, and a crowded board has very many: this bounds one look. */
const MOST_FOURS = 60;

/** Looks for a win by fours alone, each of which leaves the other side one reply. */
export class Fours {
  /** Every four tried so far. */
  tried = 0;
  private limit = 0;

  constructor(private readonly grid: Grid) {}

  /** The plies in which the side to move wins so, or 0. Neither side may have a four already. */
  pliesToWin(): number {
    const { grid } = this;
    this.limit = this.tried + MOST_FOURS;
    for (let left = grid.count(grid.side, FOUR_AND_MORE), cell = grid.start - 1; left > 0; left--) {
      cell = grid.find(grid.side, FOUR_AND_MORE, cell + 1);
      const plies = this.through(cell);
      if (plies) return plies;
    }
    return 0;
  }

  private through(four: number): number {
    const { grid } = this;
    if (this.tried >= this.limit) return 0;
    this.tried++;
    const { side } = grid;
    grid.put(four);
    const block = along(four, grid.findWay(four, side, FIVE));
    grid.put(block);
    const plies = this.onFrom(four, block);
    grid.lift(block);
    grid.lift(four);
    return plies && plies + 2;
  }

  private onFrom(four: number, block: number): number {
    const { grid } = this;
    const { side } = grid;
    const against = grid.count(side ^ 1, FIVE);
    if (against > 1) return 0;
    if (against === 1) {
      // The block made a four of its own, so the chain goes on only if stopping that makes another.
      const forced = along(block, grid.findWay(block, side ^ 1, FIVE));
      const threat = grid.threatAt(forced, side);
      if (threat === FORK) return 3;
      return threat === FOUR_AND_MORE ? this.through(forced) : 0;
    }
    if (grid.count(side, FORK)) return 3;
    for (let way = -1; (way = grid.findWay(four, side, FOUR_AND_MORE, way + 1)) >= 0;) {
      const plies = this.through(along(four, way));
      if (plies) return plies;
    }
    return 0;
  }
}
