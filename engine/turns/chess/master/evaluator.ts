import type { Board } from '../board.js';
import { BISHOP, BLACK, fileOf, KING, kindOf, PAWN, rankFor, WHITE } from '../codes.js';
import { depthOf } from '../distances.js';
import { forceOf, huntScore, OPENING_FORCE } from '../evaluate.js';
import { QUIET_PLY_LIMIT } from '../material.js';
import { earlyOf, lateOf } from '../tapered.js';
import { FULL_PROMISE, hunterOn, promiseOf } from './endings.js';
import { weighKing } from './king.js';
import { weighPawn } from './pawns.js';
import { weighPiece, weighThreats } from './pieces.js';
import { Survey } from './survey.js';
import { BISHOP_PAIR, MATERIAL, packed, PLACE, TEMPO, TERM_COUNT, type Weights } from './terms.js';

const CACHE_SIZE = 1 << 16;
/** Keeps a sure win above any position that only looks good. */
const HUNT_BONUS = 1000;

/** Judges positions, in hundredths of a pawn, as a sum of weighted terms. */
export class Evaluator {
  private readonly survey: Survey;
  /** Pairs of a key's high half and a score for White. */
  private readonly cache = new Int32Array(2 * CACHE_SIZE);
  /** What the early and the late sums were last multiplied by, out of `OPENING_FORCE × FULL_PROMISE`. */
  private earlyShare = 0;
  private lateShare = 0;

  constructor(weights: Weights) {
    this.survey = new Survey(packed(weights));
  }

  /** For the side to move. */
  evaluate(board: Board): number {
    const hunter = hunterOn(board);
    if (hunter >= 0) {
      const score = HUNT_BONUS + huntScore(board, hunter, forceOf(board, hunter));
      return hunter === board.side ? score : -score;
    }
    const { cache } = this;
    const entry = 2 * (board.keyLow & (CACHE_SIZE - 1));
    if (cache[entry] !== board.keyHigh) {
      cache[entry] = board.keyHigh;
      cache[entry + 1] = this.scoreForWhite(board);
    }
    // A lead fades as the fifty moves run out, which makes the leader get on with it.
    const faded =
      ((cache[entry + 1] ?? 0) * (2 * QUIET_PLY_LIMIT - board.quietPlies)) / (2 * QUIET_PLY_LIMIT);
    return (board.side === WHITE ? faded : -faded) | 0;
  }

  /** What each weight is multiplied by in White's score: all the early ones, then all the late. */
  featuresOf(board: Board): Float32Array {
    const counts = (this.survey.counts = new Float32Array(TERM_COUNT));
    this.scoreForWhite(board);
    this.survey.counts = null;
    const features = new Float32Array(2 * TERM_COUNT);
    counts.forEach((count, term) => {
      features[term] = (count * this.earlyShare) / (OPENING_FORCE * FULL_PROMISE);
      features[TERM_COUNT + term] = (count * this.lateShare) / (OPENING_FORCE * FULL_PROMISE);
    });
    return features;
  }

  private scoreForWhite(board: Board): number {
    const { survey } = this;
    survey.begin(board);
    survey.add(board.side, TEMPO);
    for (let side = WHITE; side <= BLACK; side++) this.weighPlaces(board, side);
    for (let side = WHITE; side <= BLACK; side++) this.weighSafety(board, side);

    const white = forceOf(board, WHITE);
    const black = forceOf(board, BLACK);
    const force = Math.min(OPENING_FORCE, white + black);
    const blend = earlyOf(survey.total) * force + lateOf(survey.total) * (OPENING_FORCE - force);
    const promise = blend > 0 ? promiseOf(board, WHITE, white, black) : promiseOf(board, BLACK, black, white);
    this.earlyShare = promise * force;
    this.lateShare = promise * (OPENING_FORCE - force);
    return ((blend / OPENING_FORCE) * (promise / FULL_PROMISE)) | 0;
  }

  private weighPlaces(board: Board, side: number): void {
    const { survey } = this;
    if (board.count(side, BISHOP) >= 2) survey.add(side, BISHOP_PAIR);
    for (let kind = PAWN; kind < KING; kind++)
      survey.add(side, MATERIAL + kind - PAWN, board.count(side, kind));
    for (let slot = board.firstSlot(side), end = board.slotsEnd(side); slot < end; slot++) {
      const square = board.squareIn(slot);
      const kind = kindOf(board.pieceAt(square));
      survey.add(side, PLACE + 32 * (kind - PAWN) + 4 * rankFor(side, square) + depthOf(fileOf(square)));
      if (kind !== PAWN && kind !== KING) weighPiece(board, survey, side, square, kind);
    }
  }

  /** The terms that have to wait until both sides' attacks are known. */
  private weighSafety(board: Board, side: number): void {
    const { survey } = this;
    for (let slot = board.firstSlot(side), end = board.slotsEnd(side); slot < end; slot++) {
      const square = board.squareIn(slot);
      const kind = kindOf(board.pieceAt(square));
      if (kind === PAWN) weighPawn(board, survey, side, square);
      if (kind !== KING) weighThreats(board, survey, side, square);
    }
    weighKing(board, survey, side);
  }
}
