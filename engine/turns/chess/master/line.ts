import { MAX_PLY, type Board } from '../board.js';
import { legalMovesOf } from '../generate.js';
import { isDeadPosition, QUIET_PLY_LIMIT } from '../material.js';

/** The positions of the game and then of the line being searched, for the rules that draw. */
export class Line {
  private readonly keys: Float64Array;
  private readonly root: number;

  constructor(
    private readonly board: Board,
    seen: readonly number[],
  ) {
    this.root = seen.length;
    this.keys = new Float64Array(seen.length + MAX_PLY + 1);
    this.keys.set([...seen, board.key]);
  }

  /** Notes the position at `ply`, and says whether it is a draw. Stalemate is left to the search. */
  reachesDraw(ply: number): boolean {
    const { board, keys, root } = this;
    const { key, quietPlies } = board;
    const here = root + ply;
    keys[here] = key;
    // Within the line one repetition is enough, since whoever gains by it can repeat again.
    let repeats = 0;
    for (let earlier = here - 4; earlier >= 0 && earlier >= here - quietPlies; earlier -= 2)
      if (keys[earlier] === key && (earlier >= root || ++repeats === 2)) return true;
    if (quietPlies >= QUIET_PLY_LIMIT) return !board.inCheck() || legalMovesOf(board).length > 0;
    return isDeadPosition(board);
  }
}
