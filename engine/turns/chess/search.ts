import { at } from '../../core/lists.js';
import { MAX_PLY, type Board } from './board.js';
import { fromOf, kindOf, NO_MOVE, promotionOf, QUEEN, toOf } from './codes.js';
import { evaluate, forceOf, worthOf } from './evaluate.js';
import { isLegal } from './generate.js';
import { isDeadPosition, QUIET_PLY_LIMIT } from './material.js';
import { isMate, MATE, shiftMate } from './mates.js';
import { isQuiet, MoveOrder } from './ordering.js';
import { ABSENT, AT_LEAST, AT_MOST, EXACT, Table } from './table.js';

const TABLE_BITS = 16;
/** What one ply of quiet play could plausibly gain. */
const MARGIN = 110;

/** A move to choose from. Its `whim` is added to its score, unless that is a mate. */
export interface Candidate {
  readonly move: number;
  readonly whim: number;
}

export interface Limits {
  readonly depth: number;
  readonly nodes: number;
  /** Whether to play out the captures at the end of each line. Without that, pieces are left hanging. */
  readonly settles: boolean;
}

/** Iterative alpha-beta, in whole numbers only, so that it finds the same move on every machine. */
export class Search {
  private readonly table = new Table(TABLE_BITS);
  private readonly order: MoveOrder;
  /** The keys of the game's earlier positions, and then of the line being searched. */
  private readonly path: Float64Array;
  private readonly root: number;
  private nodesLeft: number;

  constructor(
    private readonly board: Board,
    seen: readonly number[],
    private readonly limits: Limits,
  ) {
    this.order = new MoveOrder(board);
    this.root = seen.length;
    this.path = new Float64Array(seen.length + MAX_PLY);
    this.path.set([...seen, board.key]);
    this.nodesLeft = limits.nodes;
  }

  bestOf(candidates: readonly Candidate[]): number {
    const ranked = [...candidates];
    for (let depth = 1; depth <= this.limits.depth && ranked.length > 1 && this.nodesLeft > 0; depth++) {
      const score = this.promoteBest(ranked, depth);
      if (MATE - score <= depth) break;
    }
    return at(ranked, 0).move;
  }

  /** Each move that proves better goes to the front at once, so a round that is cut short still counts. */
  private promoteBest(ranked: Candidate[], depth: number): number {
    let best = -MATE;
    for (const [index, { move, whim }] of [...ranked].entries()) {
      const toBeat = isMate(best) ? best : best - whim;
      this.board.make(move);
      const score = this.scoreOfMade(depth - 1, toBeat, MATE, 0, index === 0, 0);
      this.board.unmake(move);
      if (this.nodesLeft <= 0) break;
      if (score <= toBeat) continue;
      best = isMate(score) ? score : score + whim;
      ranked.unshift(...ranked.splice(index, 1));
    }
    return best;
  }

  /** A later move is first only asked whether it beats `alpha`, and less deeply by `reduction`. */
  private scoreOfMade(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    first: boolean,
    reduction: number,
  ): number {
    if (!first) {
      const score = -this.search(depth - reduction, -alpha - 1, -alpha, ply + 1, true);
      if (score <= alpha || (reduction === 0 && score >= beta)) return score;
    }
    return -this.search(depth, -beta, -alpha, ply + 1, true);
  }

  private search(wanted: number, floor: number, beta: number, ply: number, mayPass: boolean): number {
    const { board, table, order } = this;
    if (this.isDrawn(ply)) return 0;
    const inCheck = board.inCheck();
    const depth = inCheck ? Math.max(wanted, 0) + 1 : wanted;
    if (depth <= 0 || ply >= MAX_PLY - 1) return this.settle(floor, beta, ply);
    if (--this.nodesLeft <= 0) return 0;

    const isProbe = beta - floor === 1;
    const entry = table.find(board);
    if (entry !== ABSENT && isProbe && table.depthIn(entry) >= depth) {
      const known = shiftMate(table.scoreIn(entry), -ply);
      if (table.boundIn(entry) & (known >= beta ? AT_LEAST : AT_MOST)) return known;
    }

    // Shortcuts assume that having the move helps, which fails for a side with only king and pawns.
    const mayCut = isProbe && !inCheck && !isMate(beta) && forceOf(board, board.side) > 0;
    const staticEval = mayCut ? evaluate(board) : 0;
    if (mayCut && depth <= 3 && staticEval - MARGIN * depth >= beta) return staticEval;
    if (mayCut && mayPass && depth >= 3 && staticEval >= beta && this.passingHolds(depth, beta, ply))
      return beta;
    const isHopeless = mayCut && depth <= 2 && staticEval + MARGIN * depth <= floor;

    let alpha = floor;
    let best = -MATE;
    let bestMove = NO_MOVE;
    let tried = 0;
    const count = order.list(ply, true, entry === ABSENT ? NO_MOVE : table.moveIn(entry));
    for (let taken = 0; taken < count; taken++) {
      const move = order.take(ply, taken, count);
      if (!isLegal(board, move, inCheck)) continue;
      const quiet = isQuiet(board, move);
      board.make(move);
      const isDull = quiet && tried > 0 && !inCheck && !board.inCheck();
      const reduction = isDull && depth >= 3 && tried >= 3 ? (isProbe && tried >= 8 ? 2 : 1) : 0;
      const score =
        isDull && isHopeless ? floor : this.scoreOfMade(depth - 1, alpha, beta, ply, tried === 0, reduction);
      board.unmake(move);
      if (this.nodesLeft <= 0) return 0;
      tried++;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (score < beta) continue;
      if (quiet) order.reward(move, ply, depth);
      break;
    }
    if (tried === 0) return inCheck ? ply - MATE : 0;
    table.store(
      board,
      bestMove,
      shiftMate(best, ply),
      depth,
      best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST,
    );
    return best;
  }

  /** Whether the position is good enough even if the other side could move twice. */
  private passingHolds(depth: number, beta: number, ply: number): boolean {
    this.board.make(NO_MOVE);
    const score = -this.search(depth - 3 - (depth >> 2), -beta, 1 - beta, ply + 1, false);
    this.board.unmake(NO_MOVE);
    return score >= beta;
  }

  /** Plays out captures and promotions, so that no position is judged in the middle of an exchange. */
  private settle(floor: number, beta: number, ply: number): number {
    const { board, order, limits } = this;
    if (--this.nodesLeft <= 0) return 0;
    if (!limits.settles || ply >= MAX_PLY - 1) return evaluate(board);
    const inCheck = board.inCheck();
    const staticEval = inCheck ? ply - MATE : evaluate(board);
    if (staticEval >= beta) return staticEval;
    let best = staticEval;
    const count = order.list(ply, inCheck, NO_MOVE);
    for (let taken = 0; taken < count && best < beta; taken++) {
      const move = order.take(ply, taken, count);
      const alpha = Math.max(floor, best);
      if ((!inCheck && !this.couldGain(move, alpha - staticEval)) || !isLegal(board, move, inCheck)) continue;
      board.make(move);
      best = Math.max(best, -this.settle(-beta, -alpha, ply + 1));
      board.unmake(move);
    }
    return best;
  }

  private couldGain(move: number, needed: number): boolean {
    const { board } = this;
    if (promotionOf(move) !== 0) return promotionOf(move) === QUEEN;
    const gain = worthOf(kindOf(board.victimOf(move)));
    if (gain + 2 * MARGIN <= needed) return false;
    const risk = worthOf(kindOf(board.pieceAt(fromOf(move))));
    return risk - gain < MARGIN || !board.isAttacked(toOf(move), board.side ^ 1);
  }

  /** One repetition counts as a draw: whoever gains by it can repeat again. */
  private isDrawn(ply: number): boolean {
    const { board, path } = this;
    const here = this.root + ply;
    const { key } = board;
    path[here] = key;
    for (
      let earlier = here - 4, oldest = Math.max(0, here - board.quietPlies);
      earlier >= oldest;
      earlier -= 2
    ) {
      if (path[earlier] === key) return true;
    }
    return (board.quietPlies >= QUIET_PLY_LIMIT && !board.inCheck()) || isDeadPosition(board);
  }
}
