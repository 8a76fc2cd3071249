import type { Root } from '../../deepening/deepen.js';
import { DECIDED, WIN } from '../../deepening/scores.js';
import { MISSING, type Transpositions } from '../../deepening/transpositions.js';
import { Candidates, MAX_PLY } from './candidates.js';
import { Fours } from './fours.js';
import { OVERWHELMING, type Grid } from './grid.js';
import { FIVE, FORK, FOUR, FOUR_AND_MORE, QUIET } from './shapes.js';

const WORK_BETWEEN_POLLS = 256;
/** How far beyond the horizon open threes are still answered. */
const DEEPEST_ANSWER = -2;
/** What a ply of depth is allowed to change an evaluation by. */
const MARGIN = 130;

/**
 * Principal variation search that follows threats furthest: the answer to a four or an open three costs no depth,
 * quiet moves are cut short or left out, and every line ends with a look for a win by fours.
 */
export class Search implements Root {
  stopped = false;
  readonly candidates: Candidates;
  private nodes = 0;
  private nextPoll = WORK_BETWEEN_POLLS;
  private readonly fours: Fours;

  constructor(
    readonly grid: Grid,
    private readonly table: Transpositions,
    private readonly shouldStop: () => boolean,
  ) {
    this.candidates = new Candidates(grid);
    this.fours = new Fours(grid);
    table.clear();
  }

  scoreOf(cell: number, rank: number, depth: number, alpha: number, beta: number): number {
    return this.after(cell, depth - 1, this.reduction(cell, rank >> 1, depth), 0, alpha, beta);
  }

  /** The mover's score after a move. One that does well in a reduced search is searched again in full. */
  private after(cell: number, depth: number, less: number, ply: number, alpha: number, beta: number): number {
    this.grid.put(cell);
    let score = 0 - this.search(depth - less, ply + 1, 0 - beta, 0 - alpha);
    if (less > 0 && score > alpha) score = 0 - this.search(depth, ply + 1, 0 - beta, 0 - alpha);
    this.grid.lift(cell);
    return score;
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    const work = ++this.nodes + this.fours.tried;
    if (work >= this.nextPoll) {
      this.nextPoll = work + WORK_BETWEEN_POLLS;
      this.stopped ||= this.shouldStop();
    }
    if (this.stopped) return 0;
    const { grid } = this;
    const { side } = grid;
    if (grid.count(side, FIVE)) return WIN - ply - 1;
    const fives = grid.count(side ^ 1, FIVE);
    if (fives > 1) return ply + 2 - WIN;
    if (ply >= MAX_PLY) return grid.score();
    if (fives === 1) return this.after(grid.find(side ^ 1, FIVE), depth, 0, ply, alpha, beta);
    if (grid.count(side, FORK)) return WIN - ply - 3;
    if (alpha >= WIN - ply - 5) return alpha;

    const isPressed = grid.count(side ^ 1, FORK) > 0;
    const staticEval = grid.score();
    const canRest = !isPressed || depth <= DEEPEST_ANSWER;
    if (depth <= 0 && canRest && staticEval >= beta) return staticEval;
    const plies = this.fours.pliesToWin();
    if (plies) return WIN - ply - plies;
    if (depth <= 0 && canRest) return staticEval;
    if (!isPressed && beta === alpha + 1 && beta > -DECIDED && staticEval - MARGIN * depth >= beta)
      return staticEval;
    return this.expand(depth, ply, alpha, beta, isPressed);
  }

  private expand(depth: number, ply: number, alpha: number, beta: number, isPressed: boolean): number {
    const { grid, table, candidates } = this;
    const hash = grid.hashes[0] ?? 0;
    const lock = grid.hashes[1] ?? 0;
    const tableDepth = Math.max(0, depth);
    const entry = table.find(hash, lock);
    if (entry !== MISSING && beta === alpha + 1 && table.settles(entry, tableDepth, ply, alpha, beta))
      return table.scoreIn(entry, ply);
    let bestCell = entry === MISSING ? 0 : table.moveIn(entry);
    candidates.list(ply, bestCell, depth > 0);

    const breadth = 4 + 3 * tableDepth;
    let best = -WIN;
    for (let rank = 0, cell; best < beta && (cell = candidates.next(ply)); rank++) {
      const threat = grid.threatAt(cell, grid.side);
      // While every move so far loses, the rest are tried too: a win is claimed only against them all.
      if (rank >= breadth && best > -DECIDED && !isPressed) {
        if (rank >= 2 * breadth) break;
        if (threat === QUIET) continue;
      }
      const floor = Math.max(alpha, best);
      const deeper = isPressed && depth > 0 && threat === QUIET ? depth : depth - 1;
      const less = isPressed ? 0 : this.reduction(cell, rank, depth);
      let score = this.after(cell, deeper, less, ply, floor, rank === 0 ? beta : floor + 1);
      if (rank > 0 && score > floor && score < beta) score = this.after(cell, deeper, 0, ply, floor, beta);
      if (score > floor) bestCell = cell;
      best = Math.max(best, score);
    }
    // With nothing left to make or spoil, the game is as good as drawn.
    if (this.stopped || best === -WIN) return 0;
    // Beyond the horizon the mover's own fours were not tried, and one of them might have saved it.
    if (depth <= 0 && grid.count(grid.side, FOUR) + grid.count(grid.side, FOUR_AND_MORE) > 0)
      best = Math.max(best, -OVERWHELMING);
    if (best >= beta) candidates.reward(ply, bestCell, tableDepth);
    table.keep(hash, lock, tableDepth, ply, alpha, beta, best, bestCell);
    return best;
  }

  private reduction(cell: number, rank: number, depth: number): number {
    if (rank < 2 || depth < 2) return 0;
    const isQuiet = this.grid.threatAt(cell, this.grid.side) === QUIET;
    return Math.min(depth - 1, Number(isQuiet) + Number(rank >= 6) + Number(rank >= 12 && depth >= 5));
  }
}
