import type { Board } from '../board.js';
import { BLACK, longRight, shortRight, WHITE } from '../codes.js';
import { forceOf, huntScore, OPENING_FORCE } from '../evaluate.js';
import { QUIET_PLY_LIMIT } from '../material.js';
import { earlyOf, lateOf } from '../tapered.js';
import { FULL_PROMISE, hunterOn, promiseOf } from './endings.js';
import { weighSiege } from './king.js';
import { Pawns } from './pawns.js';
import { weighKicks, weighPieces, weighTerritory, weighThreats } from './pieces.js';
import { Survey } from './survey.js';
import { MAY_CASTLE, packed, TEMPO, TERM_COUNT, type Weights } from './terms.js';

const CACHE_SIZE = 1 << 16;
/** Keeps a sure win above any position that only looks good. */
const HUNT_BONUS = 1000;

/** Judges positions, in hundredths of a pawn, as a sum of weighted terms. */
export class Evaluator {
  /** Sixteen bits that stand for the pawns of the position last evaluated, or 0 against a bare king. */
  pawnKey = 0;
  private readonly survey: Survey;
  private readonly pawns = new Pawns();
  /** Pairs of a key's high half, and the score for White above the pawn key. */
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
      this.pawnKey = 0;
      const score = HUNT_BONUS + huntScore(board, hunter, forceOf(board, hunter));
      return hunter === board.side ? score : -score;
    }
    const { cache } = this;
    const entry = 2 * (board.keyLow & (CACHE_SIZE - 1));
    if (cache[entry] !== board.keyHigh) {
      cache[entry] = board.keyHigh;
      cache[entry + 1] = (this.scoreForWhite(board) << 16) | (this.pawns.key & 0xffff);
    }
    const known = cache[entry + 1] ?? 0;
    this.pawnKey = known & 0xffff;
    // A lead fades as the fifty moves run out, which makes the leader get on with it.
    const faded = ((known >> 16) * (2 * QUIET_PLY_LIMIT - board.quietPlies)) / (2 * QUIET_PLY_LIMIT);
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
    survey.add(board.side, TEMPO, 1);
    for (let side = WHITE; side <= BLACK; side++) weighPieces(board, survey, side);
    this.pawns.weigh(board, survey);
    for (let side = WHITE; side <= BLACK; side++) {
      weighThreats(survey, side, 0);
      weighThreats(survey, side, 1);
      weighKicks(survey, side);
      weighTerritory(survey, side);
      if (board.castling & (shortRight(side) | longRight(side))) survey.add(side, MAY_CASTLE, 1);
      weighSiege(board, survey, side);
    }

    const white = forceOf(board, WHITE);
    const black = forceOf(board, BLACK);
    const force = Math.min(OPENING_FORCE, white + black);
    const blend = earlyOf(survey.total) * force + lateOf(survey.total) * (OPENING_FORCE - force);
    const promise = blend > 0 ? promiseOf(board, WHITE, white, black) : promiseOf(board, BLACK, black, white);
    this.earlyShare = promise * force;
    this.lateShare = promise * (OPENING_FORCE - force);
    return ((blend / OPENING_FORCE) * (promise / FULL_PROMISE)) | 0;
  }
}
