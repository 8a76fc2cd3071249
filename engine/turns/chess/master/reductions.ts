import type { Board } from '../board.js';
import { fromOf, kindOf, NO_MOVE, PAWN, rankFor, toOf } from '../codes.js';
import { isQuiet } from '../ordering.js';
import type { Memory } from './memory.js';
import { givesCheck, hasTriedEnough, isDiscredited, isOutOfReach, isPointless, isRash } from './pruning.js';
import { IN_CHECK, type StaticEvals } from './static-evals.js';

/** In place of a reduction: the move is not worth a search. */
export const PRUNED = -2;

/** Reductions are added up in 64ths of a ply. */
export const PLY = 64;

const REDUCTIONS = Uint16Array.from({ length: 64 * 64 }, (_, index) => {
  const [depth, tried] = [Math.max(1, index >> 6), Math.max(1, index & 63)];
  return 90 + 31 * Math.log(depth) * Math.log(tried);
});

/** What to take from a move that comes after `tried` others, before anything else is known of it. */
export const reductionAt = (depth: number, tried: number): number =>
  REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(tried, 63)] ?? 0;

/** What a move's merit in the history gives back of its reduction. */
const trustFor = (merit: number): number => (merit / 90) | 0;

const isNearPromotion = (board: Board, move: number): boolean =>
  kindOf(board.pieceAt(fromOf(move))) === PAWN && rankFor(board.side, toOf(move)) >= 5;

/** What each of these adds to a reduction. */
const ON_MAIN_LINE = -48;
const REFUTATION_EXPECTED = 80;
const SLIPPING = 64;
const CAPTURE_WAS_BEST = 56;
const KILLER = -56;
const NEAR_PROMOTION = -128;
/** The less the evaluation has needed correcting, the more it is trusted: this, less the correction. */
const UNCORRECTED = 16;

/** How much less deeply than the first move of a position each later one is searched, if at all. */
export class Reductions {
  constructor(
    private readonly board: Board,
    private readonly memory: Memory,
    private readonly staticEvals: StaticEvals,
  ) {}

  /** What the position adds for all of its moves. */
  doubtAt(ply: number, isProbe: boolean, failsHigh: boolean, favourite: number): number {
    const { staticEvals } = this;
    const inCheck = staticEvals.at(ply) === IN_CHECK;
    return (
      (!isProbe ? ON_MAIN_LINE : failsHigh ? REFUTATION_EXPECTED : 0) +
      (inCheck || staticEvals.isImproving(ply) ? 0 : SLIPPING) +
      (inCheck ? 0 : UNCORRECTED - Math.abs(staticEvals.correctionAt(ply))) +
      (favourite === NO_MOVE || isQuiet(this.board, favourite) ? 0 : CAPTURE_WAS_BEST)
    );
  }

  /** `tried` counts this move too. Only where the search `prunes` may the answer be `PRUNED`. */
  of(
    move: number,
    depth: number,
    ply: number,
    tried: number,
    doubt: number,
    alpha: number,
    prunes: boolean,
  ): number {
    const { board, memory, staticEvals } = this;
    const usual = reductionAt(depth, tried - 1) + doubt;
    const deficit = alpha - staticEvals.at(ply);
    if (!isQuiet(board, move)) {
      if (prunes && isPointless(board, move, depth, deficit)) return PRUNED;
      // Never more than a ply, or sacrifices would be seen late.
      return Math.max(0, Math.min(PLY, usual - PLY - trustFor(memory.history.meritOfCapture(board, move))));
    }
    const picker = memory.pickerAt(ply);
    const merit = picker.meritOf(board, move);
    const favour =
      (move === picker.killer ? KILLER : 0) + (isNearPromotion(board, move) ? NEAR_PROMOTION : 0);
    const reduction = Math.max(0, usual - trustFor(merit) + favour);
    if (!prunes) return reduction;
    const left = Math.max(1, depth - ((reduction / PLY) | 0));
    const checks = givesCheck(board, move);
    const isFutile = !checks && isOutOfReach(deficit, left);
    if (isFutile || hasTriedEnough(tried, depth, staticEvals.isImproving(ply))) picker.dropQuietMoves(board);
    if (isFutile || (!checks && isDiscredited(merit, depth))) return PRUNED;
    return picker.dangerAlong(board, move) !== 0 && isRash(board, move, left, checks) ? PRUNED : reduction;
  }
}
