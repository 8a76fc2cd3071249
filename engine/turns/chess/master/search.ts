import { MAX_PLY, type Board } from '../board.js';
import { NO_MOVE, PAWN, promotionOf } from '../codes.js';
import { isCheckAfter, isLegal } from '../generate.js';
import { QUIET_PLY_LIMIT } from '../material.js';
import { isMate, MATE, shiftMate } from '../mates.js';
import { isQuiet } from '../ordering.js';
import { ABSENT, AT_LEAST, AT_MOST, EXACT } from '../table.js';
import { priceOf } from './exchange.js';
import { bonusAt } from './history.js';
import { Line } from './line.js';
import type { Memory } from './memory.js';
import {
  givesCheck,
  hasTriedEnough,
  isDesperate,
  isDiscredited,
  isFutile,
  isOutOfReach,
  isPointless,
  isSafeLead,
  reductionAt,
} from './pruning.js';
import { IN_CHECK, StaticEvals } from './static-evals.js';

const NODES_A_POLL = 256;
/** In place of a reduction: the move is expected to be the best, so it is not probed first. */
export const FULL_WINDOW = -1;
/** In place of an extension: the move is not searched, and so nothing is stored. */
const LEAVE_OUT = -1;
/** Master would rather play on than draw, unless it stands worse by this much. */
const CONTEMPT = 12;
/** What a capture may gain beyond the piece taken. */
const CAPTURE_MARGIN = 180;
/** How many captures are tried in a position beyond the search's depth. */
const MOST_CAPTURES = 3;
const SINGULAR_DEPTH = 6;
/** The history's merit that is worth one ply of reduction. */
const MERIT_A_PLY = 5000;

/** Principal variation search of one position. Once `isStopped`, its scores mean nothing. */
export class Search {
  isStopped = false;
  nodes = 0;
  /** The ply of the line's latest pass. */
  private passedAt = -1;
  private readonly line: Line;
  private readonly staticEvals: StaticEvals;
  /** 1 at each ply where some move is expected to refute the line. */
  private readonly failsHigh = new Uint8Array(MAX_PLY + 1);

  constructor(
    private readonly board: Board,
    seen: readonly number[],
    private readonly memory: Memory,
    private readonly shouldStop: () => boolean,
  ) {
    this.line = new Line(board, seen);
    this.staticEvals = new StaticEvals(board, memory);
  }

  /**
   * The score of a legal move with `depth` plies to follow it. With a `reduction` of 0 or more it is first only
   * asked, that much less deeply, whether it beats `alpha`.
   */
  scoreOf(move: number, depth: number, alpha: number, beta: number, ply: number, reduction: number): number {
    const { board } = this;
    this.memory.history.follow(board, move, this.memory.pickerAt(ply).dangers.along(move), ply);
    this.staticEvals.follow(move, ply);
    board.make(move);
    const inCheck = isCheckAfter(board, move);
    const cut = Math.min(inCheck ? reduction - 1 : reduction, depth - 1);
    // Written as subtractions, since negating 0 would turn every score into a float.
    const high = 0 - alpha;
    let score = alpha + 1;
    const { failsHigh } = this;
    const isProbe = beta - alpha === 1;
    failsHigh[ply + 1] = 1;
    if (cut > 0) score = 0 - this.visit(depth - cut, high - 1, high, ply + 1, inCheck);
    failsHigh[ply + 1] = failsHigh[ply] ? 0 : 1;
    if (score > alpha && reduction >= 0 && !isProbe)
      score = 0 - this.visit(depth, high - 1, high, ply + 1, inCheck);
    if (!isProbe) failsHigh[ply + 1] = 0;
    if (score > alpha) score = 0 - this.visit(depth, 0 - beta, high, ply + 1, inCheck);
    board.unmake(move);
    return score;
  }

  private drawAt(ply: number): number {
    return ply & 1 ? CONTEMPT : -CONTEMPT;
  }

  private visit(wanted: number, alpha: number, beta: number, ply: number, inCheck: boolean): number {
    const { board } = this;
    const { table, evaluator } = this.memory;
    if (++this.nodes % NODES_A_POLL === 0 && !this.isStopped) this.isStopped = this.shouldStop();
    if (this.isStopped) return 0;
    if (this.line.reachesDraw(ply)) return this.drawAt(ply);
    if (ply >= MAX_PLY - 1) return evaluator.evaluate(board);
    // No mate from here can be quicker than one that is already known.
    if (alpha >= MATE - ply - 1) return alpha;
    if (beta <= ply - MATE) return beta;

    let depth = inCheck && wanted >= 0 ? wanted + 1 : wanted;
    const isProbe = beta - alpha === 1;
    const entry = depth < 0 ? ABSENT : table.find(board);
    const favourite = entry === ABSENT ? NO_MOVE : table.moveIn(entry);
    const bound = entry === ABSENT ? 0 : table.boundIn(entry);
    const known = entry === ABSENT ? 0 : shiftMate(table.scoreIn(entry), 0 - ply);
    const knownDepth = entry === ABSENT ? 0 : table.depthIn(entry);
    // The table knows nothing of the fifty-move count.
    const trustsTable = isProbe && board.quietPlies < QUIET_PLY_LIMIT - 20;
    if (trustsTable && knownDepth >= depth && bound & (known >= beta ? AT_LEAST : AT_MOST)) return known;

    const staticEval = this.staticEvals.judge(ply, depth, alpha, inCheck);
    if (depth <= 0) return this.settle(alpha, beta, ply, inCheck);

    if (isProbe && !inCheck && !isMate(beta) && this.hasPieces()) {
      const guess = !isMate(known) && bound & (known > staticEval ? AT_LEAST : AT_MOST) ? known : staticEval;
      if (isSafeLead(guess - beta, depth, this.staticEvals.isImproving(ply))) return (guess + beta) >> 1;
      if (isDesperate(alpha - guess, depth)) {
        const score = this.settle(alpha, beta, ply, false);
        if (score <= alpha) return score;
      }
      if (depth >= 3 && guess >= beta && this.passingHolds(depth, guess - beta, beta, ply)) return beta;
    }
    if (depth >= 4 && favourite === NO_MOVE) depth--;

    // A move that is far better than all the others is searched more deeply.
    let extension = 0;
    if (
      depth >= SINGULAR_DEPTH &&
      bound & AT_LEAST &&
      knownDepth >= depth - 3 &&
      !isMate(known) &&
      favourite
    ) {
      const bar = known - 3 * depth;
      if (this.tryMoves(depth >> 1, bar - 1, bar, ply, favourite, LEAVE_OUT) < bar)
        extension = inCheck ? 0 : 1;
      else if (bar >= beta) return bar;
    }
    return this.tryMoves(depth, alpha, beta, ply, favourite, extension);
  }

  /** `extension` is for the favourite, which comes first. */
  private tryMoves(
    depth: number,
    floor: number,
    beta: number,
    ply: number,
    favourite: number,
    extension: number,
  ): number {
    const { board, memory } = this;
    const { history, table } = memory;
    const picker = memory.pickerAt(ply);
    const staticEval = this.staticEvals.at(ply);
    const inCheck = staticEval === IN_CHECK;
    const improving = this.staticEvals.isImproving(ply);
    // Against a bare king the mate is often a quiet move that promises nothing.
    const mayPrune = !inCheck && this.hasPieces() && board.menOf(board.side ^ 1) > 1;
    const doubt =
      (beta - floor > 1 ? -1 : (this.failsHigh[ply] ?? 0)) +
      (improving ? 0 : 1) +
      (favourite === NO_MOVE || isQuiet(board, favourite) ? 0 : 1) -
      (inCheck ? 1 : 0);
    let alpha = floor;
    let best = -MATE;
    let bestMove = NO_MOVE;
    let tried = 0;
    memory.pickerAt(ply + 1).forgetKillers();
    picker.begin(board, true, favourite);
    for (let move = picker.next(board); move !== NO_MOVE; move = picker.next(board)) {
      if ((move === favourite && extension === LEAVE_OUT) || !isLegal(board, move, inCheck)) continue;
      const quiet = isQuiet(board, move);
      const prunes = mayPrune && best > MAX_PLY - MATE;
      const deficit = alpha - staticEval;
      let reduction = tried++ === 0 ? FULL_WINDOW : 0;
      if (quiet && tried > 1) {
        const merit = picker.meritOf(board, move);
        if (prunes && (hasTriedEnough(tried, depth, improving) || isOutOfReach(deficit, depth)))
          picker.dropQuietMoves(board);
        if (prunes && isDiscredited(merit, depth) && !givesCheck(board, move)) continue;
        const trust = ((merit / MERIT_A_PLY) | 0) + (picker.isKiller(move) ? 1 : 0) - doubt;
        reduction = Math.max(0, reductionAt(depth, tried - 1) - trust);
        if (
          prunes &&
          isFutile(board, move, picker.dangers.along(move), Math.max(1, depth - reduction), deficit)
        )
          continue;
      } else if (prunes && isPointless(board, move, depth, deficit)) continue;
      else if (tried > 3 && depth >= 3 && !inCheck) reduction = 1;
      const score = this.scoreOf(
        move,
        depth - 1 + (move === favourite ? extension : 0),
        alpha,
        beta,
        ply,
        reduction,
      );
      if (this.isStopped) return 0;
      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestMove = move;
      }
      if (score >= beta) {
        picker.reward(board, move, depth);
        break;
      }
      picker.noteFailure(move);
    }
    if (extension === LEAVE_OUT) return best;
    if (tried === 0) return inCheck ? ply - MATE : this.drawAt(ply);
    const bound = best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST;
    table.store(board, bestMove, shiftMate(best, ply), depth, bound);
    if (bound === AT_MOST && this.staticEvals.followsQuietMove(ply) && depth >= 2)
      history.praiseLast(ply, bonusAt(depth) >> 1);
    const isCalm = !inCheck && !isMate(best) && (bestMove === NO_MOVE || isQuiet(board, bestMove));
    if (isCalm && bound & (best > staticEval ? AT_LEAST : AT_MOST))
      this.staticEvals.correct(ply, best, depth);
    return best;
  }

  /** Plays out captures, promotions and escapes from check, so that no position is judged mid-exchange. */
  private settle(alpha: number, beta: number, ply: number, inCheck: boolean): number {
    const { board } = this;
    const staticEval = inCheck ? ply - MATE : this.staticEvals.at(ply);
    if (staticEval >= beta) return staticEval;
    const picker = this.memory.pickerAt(ply);
    let best = staticEval;
    let tried = 0;
    picker.begin(board, inCheck, NO_MOVE);
    for (let move = picker.next(board); move !== NO_MOVE; move = picker.next(board)) {
      if (inCheck) {
        if (!isMate(best) && isQuiet(board, move)) continue;
      } else if (!promotionOf(move) && board.menOf(board.side ^ 1) > 3) {
        const hope = staticEval + priceOf(board.victimOf(move)) + CAPTURE_MARGIN;
        if (hope <= alpha && !givesCheck(board, move)) {
          best = Math.max(best, hope);
          continue;
        }
      }
      if (!isLegal(board, move, inCheck)) continue;
      if (++tried > MOST_CAPTURES && !inCheck) break;
      best = Math.max(best, this.scoreOf(move, -1, Math.max(alpha, best), beta, ply, FULL_WINDOW));
      if (best >= beta) break;
    }
    return best;
  }

  /** Whether the position is good enough even if the other side could move twice. */
  private passingHolds(depth: number, lead: number, beta: number, ply: number): boolean {
    if (this.passedAt === ply - 1 || this.board.menOf(this.board.side ^ 1) === 1) return false;
    const before = this.passedAt;
    this.passedAt = ply;
    const left = depth - 4 - (depth >> 2) - Math.min(3, lead >> 8);
    const score = this.scoreOf(NO_MOVE, left, beta - 1, beta, ply, FULL_WINDOW);
    this.passedAt = before;
    return score >= beta;
  }

  /** Shortcuts assume that having the move helps, which fails for a side with only king and pawns. */
  private hasPieces(): boolean {
    const { board } = this;
    return board.menOf(board.side) > board.count(board.side, PAWN) + 1;
  }
}
