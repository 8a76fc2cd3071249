import type { Root } from '../../deepening/deepen.js';
import { DECIDED, WIN } from '../../deepening/scores.js';
import { MISSING, type Transpositions } from '../../deepening/transpositions.js';
import { Candidates, MAX_PLY } from './candidates.js';
import { Evaluator } from './evaluator.js';
import { Fours } from './fours.js';
import type { Grid } from './grid.js';
import { OVERWHELMING } from './network.js';
import { BIT } from './policy.js';
import { FIVE, FORK, FOUR } from './stars.js';

const WORK_BETWEEN_POLLS = 128;
/** Depth is counted in quarters of a ply. */
const PLY = 4;

/** How much less deeply a move is searched at first, the less likely it is to be the best. */
const reductionFor = (surprise: number, depth: number): number =>
  (Math.max(0, surprise - 2.5 * BIT) * (12 + depth)) >> 7;
/** A move that would be a greater surprise is left out. */
const mostSurpriseAt = (depth: number): number => 4.75 * BIT + 2 * depth;
/** How far a search is expected to bring an evaluation down at most. */
const marginAt = (depth: number): number => 22 * depth;
const mostFoursAt = (depth: number): number => 10 + depth;

/**
 * Principal variation search that is led by the policy: unlikely moves are cut short or left out. The answer to a four
 * costs no depth, an open three is answered even beyond the horizon, and every line ends with a look for a win by fours.
 */
export class Search implements Root {
  stopped = false;
  readonly candidates: Candidates;
  private nodes = 0;
  private nextPoll = WORK_BETWEEN_POLLS;
  private readonly evaluator: Evaluator;
  private readonly fours: Fours;

  constructor(
    readonly grid: Grid,
    private readonly table: Transpositions,
    private readonly shouldStop: () => boolean,
  ) {
    this.candidates = new Candidates(grid);
    this.evaluator = new Evaluator(grid);
    this.fours = new Fours(grid);
    table.clear();
  }

  scoreOf(cell: number, rank: number, plies: number, alpha: number, beta: number): number {
    const depth = PLY * plies;
    // Here the earlier depths have ordered the moves, so a move's rank stands for how unlikely it is.
    const surprise = Math.round(1.25 * BIT * Math.log2(rank + 1));
    return this.after(cell, depth - PLY, reductionFor(surprise, depth), 0, alpha, beta);
  }

  /** The mover's score after a move. One that does well in a reduced search is searched again in full. */
  private after(cell: number, depth: number, less: number, ply: number, alpha: number, beta: number): number {
    this.grid.put(cell);
    let score = 0 - this.search(Math.max(0, depth - less), ply + 1, 0 - beta, 0 - alpha);
    if (less > 0 && depth > 0 && score > alpha) score = 0 - this.search(depth, ply + 1, 0 - beta, 0 - alpha);
    this.grid.lift();
    return score;
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    const work = ++this.nodes + this.fours.tried;
    if (work >= this.nextPoll) {
      this.nextPoll = work + WORK_BETWEEN_POLLS;
      this.stopped ||= this.shouldStop();
    }
    if (this.stopped) return 0;
    const { grid, table } = this;
    const { side } = grid;
    if (grid.count(side, FIVE)) return WIN - ply - 1;
    const fives = grid.count(side ^ 1, FIVE);
    if (fives > 1) return ply + 2 - WIN;
    if (ply >= MAX_PLY) return this.evaluator.score();
    if (fives === 1) return this.after(grid.find(side ^ 1, FIVE), depth, 0, ply, alpha, beta);
    if (grid.count(side, FORK)) return WIN - ply - 3;
    if (alpha >= WIN - ply - 5) return alpha;

    const isPressed = grid.count(side ^ 1, FORK) > 0;
    const isLeaf = depth === 0 && !isPressed;
    const isScout = beta === alpha + 1;
    const entry = isLeaf ? MISSING : table.find(grid.hash, grid.lock);
    if (entry !== MISSING && isScout && table.settles(entry, depth, ply, alpha, beta))
      return table.scoreIn(entry, ply);
    const plies = this.fours.pliesToWin(mostFoursAt(depth));
    if (plies) return WIN - ply - plies;
    if (isLeaf) return this.evaluator.score();
    if (!isPressed && isScout && beta > -DECIDED) {
      const staticEval = this.evaluator.score();
      if (staticEval - marginAt(depth) >= beta) return staticEval;
    }
    return this.expand(entry === MISSING ? 0 : table.moveIn(entry), depth, ply, alpha, beta);
  }

  /** `known` is the move that did best here before, or 0. It often spares the listing of the rest. */
  private expand(known: number, depth: number, ply: number, alpha: number, beta: number): number {
    const { grid, candidates } = this;
    const { side } = grid;
    const deeper = depth - PLY;
    let bestCell = grid.free[known] ? known : 0;
    let best = bestCell ? this.after(known, deeper, 0, ply, alpha, beta) : -WIN;
    if (best < beta) candidates.list(ply);
    for (let cell; best < beta && (cell = candidates.next(ply));) {
      if (cell === known) continue;
      const { surprise } = candidates;
      // While every move so far loses, the rest are tried too: a win is claimed only against them all.
      if (best > -DECIDED && surprise > mostSurpriseAt(depth)) break;
      // Beyond the horizon, a four that only puts off the answer is not tried, though it might have saved the game.
      if (depth === 0 && grid.gradeAt(cell, side) >= FOUR && grid.gradeAt(cell, side ^ 1) < FOUR) {
        best = Math.max(best, -OVERWHELMING);
        continue;
      }
      const floor = Math.max(alpha, best);
      const isFirst = best === -WIN;
      let score = this.after(
        cell,
        deeper,
        isFirst ? 0 : reductionFor(surprise, depth),
        ply,
        floor,
        isFirst ? beta : floor + 1,
      );
      if (!isFirst && score > floor && score < beta) score = this.after(cell, deeper, 0, ply, floor, beta);
      if (score > floor) bestCell = cell;
      best = Math.max(best, score);
    }
    if (this.stopped) return 0;
    // With no move to try, either an open three cannot be met or the game is as good as drawn.
    if (best === -WIN) return grid.count(side ^ 1, FORK) ? ply + 4 - WIN : 0;
    this.table.keep(grid.hash, grid.lock, depth, ply, alpha, beta, best, bestCell);
    return best;
  }
}
