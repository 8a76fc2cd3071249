import { MAX_PLY, type Board } from '../board.js';
import { NO_MOVE, PAWN, promotionOf } from '../codes.js';
import { isCheckAfter, isLegal } from '../generate.js';
import { QUIET_PLY_LIMIT } from '../material.js';
import { isMate, MATE, shiftMate } from '../mates.js';
import { isQuiet } from '../ordering.js';
import { ABSENT, AT_LEAST, AT_MOST, EXACT } from '../table.js';
import { gainsAtLeast, priceOf } from './exchange.js';
import { bonusAt } from './history.js';
import { Line } from './line.js';
import type { Memory } from './memory.js';
import { givesCheck, isQueenAtHand, isSafeLead } from './pruning.js';
import { PLY, PRUNED, Reductions } from './reductions.js';
import { IN_CHECK, StaticEvals } from './static-evals.js';

const NODES_A_POLL = 256;
/** In place of a reduction: the move is expected to be the best, so it is not probed first. */
export const FULL_WINDOW = -1;
/** In place of a depth: the line is already past its last, so a check adds nothing. */
const BEYOND = -1;
/** In place of an extension: the move is not searched, and so nothing is stored. */
const LEAVE_OUT = -MAX_PLY;
/** Master would rather play on than draw, unless it stands worse by this much. */
const CONTEMPT = 12;
/** What a capture may gain beyond the piece taken. */
const CAPTURE_MARGIN = 130;
/** How many captures are tried in a position beyond the search's depth. */
const MOST_CAPTURES = 2;
/** A capture that leads by this much in a shallow search is taken to refute the line in a deep one. */
const SURE_MARGIN = 170;
/** The same, for a lead that the table holds from such a search. */
const FAR_MARGIN = 250;
const SINGULAR_DEPTH = 6;

/** Principal variation search of one position. Once `isStopped`, its scores mean nothing. */
export class Search {
  isStopped = false;
  nodes = 0;
  /** The depth of the round under way. Extensions end at twice this. */
  rootDepth = 0;
  private readonly line: Line;
  private readonly staticEvals: StaticEvals;
  private readonly reductions: Reductions;
  /** 1 at each ply where some move is expected to refute the line. */
  private readonly failsHigh = new Uint8Array(MAX_PLY + 1);
  /** 1 at each ply that a quiet move led to. */
  private readonly followsQuiet = new Uint8Array(MAX_PLY + 1);

  constructor(
    private readonly board: Board,
    seen: readonly number[],
    private readonly memory: Memory,
    private readonly shouldStop: () => boolean,
  ) {
    this.line = new Line(board, seen);
    this.staticEvals = new StaticEvals(board, memory);
    this.reductions = new Reductions(board, memory, this.staticEvals);
  }

  /**
   * The score of a legal move with `depth` plies to follow it. With a `reduction` of 0 or more it is first only
   * asked, that much less deeply, whether it beats `alpha`.
   */
  scoreOf(move: number, depth: number, alpha: number, beta: number, ply: number, reduction: number): number {
    const { board, memory, failsHigh } = this;
    const quiet = move !== NO_MOVE && isQuiet(board, move);
    this.followsQuiet[ply + 1] = Number(quiet);
    memory.follow(board, move, ply);
    board.make(move);
    const inCheck = isCheckAfter(board, move);
    const cut = Math.min(((reduction / PLY) | 0) - Number(inCheck), depth - 1);
    // Written as subtractions, since negating 0 would turn every score into a float.
    const high = 0 - alpha;
    const isProbe = beta - alpha === 1;
    let score = alpha + 1;
    failsHigh[ply + 1] = 1;
    if (cut > 0) score = 0 - this.visit(depth - cut, high - 1, high, ply + 1, inCheck);
    if (score > alpha && (isProbe || reduction !== FULL_WINDOW)) {
      failsHigh[ply + 1] = failsHigh[ply] ? 0 : 1;
      score = 0 - this.visit(depth, high - 1, high, ply + 1, inCheck);
      if (cut > 0 && quiet)
        memory.history.learnLast(ply + 1, score > alpha ? bonusAt(depth) : 0 - bonusAt(depth));
    }
    failsHigh[ply + 1] = 0;
    if (score > alpha && !isProbe) score = 0 - this.visit(depth, 0 - beta, high, ply + 1, inCheck);
    board.unmake(move);
    return score;
  }

  private drawAt(ply: number): number {
    return ply & 1 ? CONTEMPT : -CONTEMPT;
  }

  private visit(wanted: number, alpha: number, beta: number, ply: number, inCheck: boolean): number {
    const { board } = this;
    const { table } = this.memory;
    if (++this.nodes % NODES_A_POLL === 0 && !this.isStopped) this.isStopped = this.shouldStop();
    if (this.isStopped) return 0;
    if (this.line.reachesDraw(ply)) return this.drawAt(ply);
    if (ply >= MAX_PLY - 1) return this.memory.evaluate(board, ply);
    // No mate from here can be quicker than one that is already known.
    if (alpha >= MATE - ply - 1) return alpha;
    if (beta <= ply - MATE) return beta;

    let depth = inCheck && wanted === 0 ? 1 : Math.max(0, wanted);
    const isProbe = beta - alpha === 1;
    const entry = table.find(board);
    const favourite = entry === ABSENT ? NO_MOVE : table.moveIn(entry);
    const bound = entry === ABSENT ? 0 : table.boundIn(entry);
    const known = entry === ABSENT ? 0 : shiftMate(table.scoreIn(entry), 0 - ply);
    const knownDepth = entry === ABSENT ? 0 : table.depthIn(entry);
    // The table knows nothing of the fifty-move count.
    const trustsTable = isProbe && board.quietPlies < QUIET_PLY_LIMIT - 20;
    if (trustsTable && knownDepth >= depth && bound & (known >= beta ? AT_LEAST : AT_MOST)) return known;
    const isFarAhead = bound & AT_LEAST && known >= beta + FAR_MARGIN && !isMate(known) && !isMate(beta);
    if (isProbe && isFarAhead && knownDepth >= Math.max(1, depth - 4)) return beta + FAR_MARGIN;

    const staticEval = this.staticEvals.judge(ply, inCheck);
    const guess = !isMate(known) && bound & (known > staticEval ? AT_LEAST : AT_MOST) ? known : staticEval;
    if (depth === 0) return this.settle(inCheck ? ply - MATE : guess, alpha, beta, ply, favourite);

    const failsHigh = this.failsHigh[ply] === 1;
    if (isProbe && !inCheck && !isMate(beta) && this.hasPieces()) {
      const lead = guess - beta;
      if (lead >= 0 && !isQueenAtHand(this.memory.pickerAt(ply).attacks.of(board), board.side)) {
        if (isSafeLead(lead, depth, this.staticEvals.isImproving(ply))) return (guess + beta) >> 1;
        if (failsHigh && depth >= 3 && this.passingHolds(depth, lead, beta, ply)) return beta;
      }
      const sure = beta + SURE_MARGIN;
      const isKnownToFail = knownDepth >= depth - 3 && known < sure;
      if (depth >= 5 && !isKnownToFail && this.captureHolds(depth, sure, ply)) return sure;
    }
    if (depth >= 4 && favourite === NO_MOVE && (failsHigh || !isProbe)) depth--;

    // A move that is far better than all the others is searched more deeply, and one of several good ones less.
    let extension = 0;
    const isProved = favourite !== NO_MOVE && bound & AT_LEAST && knownDepth >= depth - 3 && !isMate(known);
    if (depth >= SINGULAR_DEPTH && isProved && ply < 2 * this.rootDepth) {
      const bar = known - ((13 * depth) >> 3);
      const second = this.tryMoves((depth - 1) >> 1, bar - 1, bar, ply, favourite, LEAVE_OUT);
      if (second < bar) extension = isProbe && second < bar - 20 ? 2 : 1;
      else if (bar >= beta) return bar;
      else if (known >= beta || failsHigh) extension = -2;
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
    const { board, memory, staticEvals } = this;
    const picker = memory.pickerAt(ply);
    const staticEval = staticEvals.at(ply);
    const inCheck = staticEval === IN_CHECK;
    // Against a bare king the mate is often a quiet move that promises nothing.
    const mayPrune = !inCheck && this.hasPieces() && board.menOf(board.side ^ 1) > 1;
    const doubt = this.reductions.doubtAt(ply, beta - floor === 1, this.failsHigh[ply] === 1, favourite);
    let alpha = floor;
    let best = -MATE;
    let bestMove = NO_MOVE;
    let tried = 0;
    memory.pickerAt(ply + 1).killer = NO_MOVE;
    picker.begin(true, favourite);
    for (let move = picker.next(board); move !== NO_MOVE; move = picker.next(board)) {
      if ((move === favourite && extension === LEAVE_OUT) || !isLegal(board, move, inCheck)) continue;
      const prunes = mayPrune && best > MAX_PLY - MATE;
      const reduction =
        ++tried === 1 ? FULL_WINDOW : this.reductions.of(move, depth, ply, tried, doubt, alpha, prunes);
      if (reduction === PRUNED) continue;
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
    this.keep(bestMove, best, depth, bound, ply);
    if (bound === AT_MOST && this.followsQuiet[ply] && depth >= 2)
      memory.history.learnLast(ply, bonusAt(depth) >> 1);
    const isCalm = !inCheck && !isMate(best) && (bestMove === NO_MOVE || isQuiet(board, bestMove));
    if (isCalm && bound & (best > staticEval ? AT_LEAST : AT_MOST)) staticEvals.correct(ply, best, depth);
    return best;
  }

  /**
   * Plays out captures, promotions and escapes from check, so that no position is judged mid-exchange. `standing` is
   * the score without any of them.
   */
  private settle(standing: number, alpha: number, beta: number, ply: number, favourite: number): number {
    if (standing >= beta) return standing;
    const { board } = this;
    const staticEval = this.staticEvals.at(ply);
    const inCheck = staticEval === IN_CHECK;
    const picker = this.memory.pickerAt(ply);
    let best = standing;
    let bestMove = NO_MOVE;
    let tried = 0;
    picker.begin(inCheck, favourite);
    for (let move = picker.next(board); move !== NO_MOVE; move = picker.next(board)) {
      if (inCheck && !isMate(best)) {
        picker.dropQuietMoves(board);
        if (isQuiet(board, move)) continue;
      } else if (!inCheck && !promotionOf(move) && board.menOf(board.side ^ 1) > 3) {
        const hope = staticEval + priceOf(board.victimOf(move)) + CAPTURE_MARGIN;
        if (hope <= alpha && !givesCheck(board, move)) {
          best = Math.max(best, hope);
          continue;
        }
      }
      if (!isLegal(board, move, inCheck)) continue;
      if (++tried > MOST_CAPTURES && !inCheck) break;
      const score = this.scoreOf(move, BEYOND, Math.max(alpha, best), beta, ply, FULL_WINDOW);
      if (this.isStopped) return 0;
      if (score > Math.max(alpha, best)) bestMove = move;
      best = Math.max(best, score);
      if (best >= beta) break;
    }
    this.keep(bestMove, best, 0, best >= beta ? AT_LEAST : AT_MOST, ply);
    return best;
  }

  /** Whether the position is good enough even if the other side could move twice. */
  private passingHolds(depth: number, lead: number, beta: number, ply: number): boolean {
    if (this.memory.history.arrivalAt(ply) === 0 || this.board.menOf(this.board.side ^ 1) === 1) return false;
    const left = depth - 4 - ((depth / 3) | 0) - Math.min(3, lead >> 8);
    return this.scoreOf(NO_MOVE, left, beta - 1, beta, ply, FULL_WINDOW) >= beta;
  }

  /** Whether some capture reaches `bar` in a much shallower search. */
  private captureHolds(depth: number, bar: number, ply: number): boolean {
    const { board } = this;
    const picker = this.memory.pickerAt(ply);
    picker.begin(false, NO_MOVE);
    for (let move = picker.next(board); move !== NO_MOVE; move = picker.next(board)) {
      if (!gainsAtLeast(board, move, bar - this.staticEvals.at(ply)) || !isLegal(board, move, false))
        continue;
      if (this.scoreOf(move, BEYOND, bar - 1, bar, ply, FULL_WINDOW) < bar) continue;
      if (this.scoreOf(move, depth - 4, bar - 1, bar, ply, FULL_WINDOW) < bar || this.isStopped) continue;
      this.keep(move, bar, depth - 3, AT_LEAST, ply);
      return true;
    }
    return false;
  }

  /** Stores what was found, unless it is a bound and a far deeper search is there. */
  private keep(move: number, score: number, depth: number, bound: number, ply: number): void {
    const { board } = this;
    const { table } = this.memory;
    const entry = table.find(board);
    if (entry === ABSENT || bound === EXACT || table.depthIn(entry) <= depth + 3)
      table.store(board, move, shiftMate(score, ply), depth, bound);
  }

  /** Shortcuts assume that having the move helps, which fails for a side with only king and pawns. */
  private hasPieces(): boolean {
    const { board } = this;
    return board.menOf(board.side) > board.count(board.side, PAWN) + 1;
  }
}
