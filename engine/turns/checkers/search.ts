import { at } from '../../core/lists.js';
import { Board, MOVE_SIZE } from './board.js';
import { CELL_COUNT } from './cells.js';
import { Evaluator } from './evaluate.js';

const WIN = 30_000;
const MAX_PLY = 100;
const DECIDED = WIN - 2 * MAX_PLY;

// An entry of the transposition table is two words: the position's lock, then score, depth, bound and move.
const TABLE_BITS = 16;
const AT_LEAST = 1;
const AT_MOST = 2;
const NO_MOVE = 0x7f;

const TRIED = -1;
const FIRST = 2 ** 30;

export interface Limits {
  readonly depth: number;
  /** Asked at each node. The first iteration always finishes, so there is always a move. */
  readonly shouldStop: (nodes: number) => boolean;
}

/** A move at the root, with what its player adds to the score for no good reason: whim, or poor judgement. */
export interface Candidate {
  readonly move: number;
  readonly bias: number;
}

/** Alpha-beta with iterative deepening. Captures are compulsory, so a line is judged only once none is left. */
export class Search {
  private nodes = 0;
  private stopped = false;
  private shouldStop: Limits['shouldStop'] | undefined;
  private readonly evaluator: Evaluator;
  private readonly table = new Int32Array(2 << TABLE_BITS);
  /** How often each from-and-to has cut the search short. */
  private readonly cutoffs = new Int32Array(CELL_COUNT * CELL_COUNT);
  /** For each move on the board's stack, how soon to try it. */
  private readonly urgency: number[] = [];
  /** The locks of the positions that led here. The root's is at `rootIndex`. */
  private readonly line: Int32Array;
  private readonly rootIndex: number;

  /** `seen` are the diagrams since the last irreversible move, the board's own last. */
  constructor(
    private readonly board: Board,
    seen: readonly string[],
  ) {
    this.evaluator = new Evaluator(board.rules);
    this.rootIndex = seen.length - 1;
    this.line = new Int32Array(seen.length + MAX_PLY);
    this.line.set(seen.map((diagram) => new Board(board.rules, diagram).lock));
  }

  best(candidates: readonly Candidate[], limits: Limits): number {
    let ordered = candidates;
    for (let depth = 1; depth <= limits.depth && ordered.length > 1 && !this.stopped; depth++) {
      let best = at(ordered, 0);
      let alpha = -Infinity;
      for (const candidate of ordered) {
        const floor = Math.max(-WIN, alpha - candidate.bias);
        const score = this.after(
          candidate.move,
          depth - 1,
          0,
          this.rootIndex,
          floor,
          WIN,
          candidate !== ordered[0],
        );
        if (this.stopped) break;
        // A bias must not put off a win: the shortest one is the only sure way there.
        const biased = Math.abs(score) > DECIDED ? score : score + candidate.bias;
        if (score > floor && biased > alpha) [best, alpha] = [candidate, biased];
      }
      ordered = [best, ...ordered.filter((candidate) => candidate !== best)];
      if (alpha > DECIDED) break;
      this.shouldStop = limits.shouldStop;
    }
    return at(ordered, 0).move;
  }

  /** The mover's score after a move. A `scout` first asks only whether it beats `alpha`, which is cheaper. */
  private after(
    move: number,
    depth: number,
    ply: number,
    quiet: number,
    alpha: number,
    beta: number,
    scout: boolean,
  ): number {
    const { board } = this;
    const nextQuiet = board.isReversible(move) ? quiet + 1 : 0;
    board.make(move);
    let score = scout ? -this.negamax(depth, ply + 1, nextQuiet, -alpha - 1, -alpha) : alpha + 1;
    if (!scout || (score > alpha && score < beta))
      score = -this.negamax(depth, ply + 1, nextQuiet, -beta, -alpha);
    board.unmake(move);
    return score;
  }

  /** `quiet` counts the plies since a man moved or a piece was taken. */
  private negamax(depth: number, ply: number, quiet: number, alpha: number, beta: number): number {
    const { board } = this;
    this.stopped ||= this.shouldStop?.(++this.nodes) === true;
    if (this.stopped || this.repeats(ply, quiet)) return 0;
    if (ply >= MAX_PLY) return this.evaluator.score(board);

    const first = board.top;
    if (!board.generateCaptures()) {
      if (depth <= 0 && quiet < board.rules.kingPlies)
        return board.canStep() ? this.evaluator.score(board) : ply - WIN;
      board.generateSteps();
    }
    let score = ply - WIN;
    if (board.top > first) {
      score =
        quiet >= board.rules.kingPlies ? 0 : this.expand(first, Math.max(0, depth), ply, quiet, alpha, beta);
    }
    board.top = first;
    return score;
  }

  private expand(
    first: number,
    depth: number,
    ply: number,
    quiet: number,
    alpha: number,
    beta: number,
  ): number {
    const { board, table } = this;
    const count = (board.top - first) / MOVE_SIZE;
    // A forced move costs no depth, so a combination is seen to its end.
    if (count === 1) return this.after(first, depth, ply, quiet, alpha, beta, false);

    const slot = (board.hash >>> (32 - TABLE_BITS)) * 2;
    const entry = table[slot] === board.lock ? (table[slot + 1] ?? 0) : NO_MOVE;
    if (((entry >> 9) & 0x7f) >= depth) {
      const known = fromTable(entry >> 16, ply);
      const bound = (entry >> 7) & 3;
      if ((bound & AT_LEAST && known >= beta) || (bound & AT_MOST && known <= alpha)) return known;
    }

    this.rankMoves(first, count, entry & NO_MOVE);
    let best = -WIN;
    let bestIndex = 0;
    for (let tried = 0; tried < count && best < beta; tried++) {
      const index = this.nextMove(first, count);
      const move = first + index * MOVE_SIZE;
      const score = this.after(move, depth - 1, ply, quiet, Math.max(alpha, best), beta, tried > 0);
      if (score <= best) continue;
      best = score;
      bestIndex = index;
    }
    if (this.stopped) return 0;

    if (best >= beta) {
      const key = this.keyOf(first + bestIndex * MOVE_SIZE);
      this.cutoffs[key] = Math.min(FIRST - 1, (this.cutoffs[key] ?? 0) + depth * depth);
    }
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table[slot] = board.lock;
    table[slot + 1] =
      (fromTable(best, -ply) << 16) | (depth << 9) | (bound << 7) | Math.min(bestIndex, NO_MOVE);
    return best;
  }

  /** A position that comes again counts as a draw: whoever could improve on it would have done so. */
  private repeats(ply: number, quiet: number): boolean {
    const here = this.rootIndex + ply;
    this.line[here] = this.board.lock;
    for (let back = 4; back <= quiet; back += 2) if (this.line[here - back] === this.board.lock) return true;
    return false;
  }

  private keyOf(move: number): number {
    return this.board.from(move) * CELL_COUNT + this.board.to(move);
  }

  private rankMoves(first: number, count: number, knownBest: number): void {
    const base = first / MOVE_SIZE;
    while (this.urgency.length < base) this.urgency.push(TRIED);
    for (let index = 0; index < count; index++) {
      const move = first + index * MOVE_SIZE;
      const merit = this.board.taken(move) || (this.cutoffs[this.keyOf(move)] ?? 0);
      this.urgency[base + index] = index === knownBest ? FIRST : merit;
    }
  }

  private nextMove(first: number, count: number): number {
    const { urgency } = this;
    const base = first / MOVE_SIZE;
    let next = 0;
    for (let index = 1; index < count; index++) {
      if ((urgency[base + index] ?? TRIED) > (urgency[base + next] ?? TRIED)) next = index;
    }
    urgency[base + next] = TRIED;
    return next;
  }
}

/** The table counts a win's plies from its own position, and the search from the root. */
function fromTable(score: number, ply: number): number {
  if (score > DECIDED) return score - ply;
  return score < -DECIDED ? score + ply : score;
}
