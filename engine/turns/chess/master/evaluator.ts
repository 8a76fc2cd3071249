import type { Board } from '../board.js';
import { BLACK, longRight, shortRight, WHITE } from '../codes.js';
import { forceOf, huntScore, OPENING_FORCE } from '../evaluate.js';
import { QUIET_PLY_LIMIT } from '../material.js';
import type { Dangers } from './dangers.js';
import { FULL_PROMISE, hunterOn, promiseOf } from './endings.js';
import { weighSiege } from './king.js';
import { Network, type Weights } from './network.js';
import { Pawns } from './pawns.js';
import { weighPieces } from './pieces.js';
import { ANY, Survey } from './survey.js';
import { MAY_CASTLE, TEMPO } from './terms.js';
import { weighKicks, weighLoosePieces, weighTerritory, weighThreats } from './threats.js';

const CACHE_SIZE = 1 << 15;
/** A key's high half, the score for White above the pawn key, and the two halves of the dangers. */
const FIELDS = 4;
/** Keeps a sure win above any position that only looks good. */
const HUNT_BONUS = 1000;
const WHOLE_SHARE = OPENING_FORCE * FULL_PROMISE;

export interface Features {
  /** Of a `Tally`. */
  readonly entries: Int32Array;
  /** What the early and the late scores are multiplied by. */
  readonly early: number;
  readonly late: number;
}

/** Judges positions, in hundredths of a pawn: it counts their terms, and the network weighs them. */
export class Evaluator {
  /** Sixteen bits that stand for the pawns of the position last evaluated, or 0 against a bare king. */
  pawnKey = 0;
  private readonly survey = new Survey();
  private readonly network: Network;
  private readonly pawns = new Pawns();
  private readonly cache = new Int32Array(FIELDS * CACHE_SIZE);
  /** What the early and the late sums were last multiplied by, out of `WHOLE_SHARE`. */
  private earlyShare = 0;
  private lateShare = 0;

  constructor(weights: Weights) {
    this.network = new Network(weights);
  }

  /** For the side to move, whose `dangers` it fills in. */
  evaluate(board: Board, dangers?: Dangers): number {
    const hunter = hunterOn(board);
    if (hunter >= 0) {
      this.pawnKey = 0;
      dangers?.assumeAll();
      const score = HUNT_BONUS + huntScore(board, hunter, forceOf(board, hunter));
      return hunter === board.side ? score : -score;
    }
    const { cache } = this;
    const entry = FIELDS * (board.keyLow & (CACHE_SIZE - 1));
    if (cache[entry] !== board.keyHigh) {
      cache[entry] = board.keyHigh;
      cache[entry + 1] = (this.scoreForWhite(board) << 16) | this.pawns.key;
      cache[entry + 2] = this.survey.attacks(board.side ^ 1, ANY, 0);
      cache[entry + 3] = this.survey.attacks(board.side ^ 1, ANY, 1);
    }
    dangers?.set(cache[entry + 2] ?? 0, cache[entry + 3] ?? 0);
    const known = cache[entry + 1] ?? 0;
    this.pawnKey = known & 0xffff;
    // A lead fades as the fifty moves run out, which makes the leader get on with it.
    const faded = ((known >> 16) * (2 * QUIET_PLY_LIMIT - board.quietPlies)) / (2 * QUIET_PLY_LIMIT);
    return (board.side === WHITE ? faded : -faded) | 0;
  }

  /** Everything that `evaluate` weighs, for the tuner. */
  featuresOf(board: Board): Features {
    const { survey } = this;
    this.scoreForWhite(board);
    survey.begin(board);
    this.pawns.countAfresh(board, survey);
    this.countPieces(board);
    const [early, late] = [this.earlyShare / WHOLE_SHARE, this.lateShare / WHOLE_SHARE];
    return { entries: survey.entries.slice(0, survey.size), early, late };
  }

  private countPieces(board: Board): void {
    const { survey } = this;
    survey.add(board.side, TEMPO, 1);
    for (let side = WHITE; side <= BLACK; side++) weighPieces(board, survey, side);
    this.pawns.weighPaths(board, survey);
    for (let side = WHITE; side <= BLACK; side++) {
      weighThreats(survey, side, 0);
      weighThreats(survey, side, 1);
      weighKicks(survey, side);
      weighLoosePieces(survey, side);
      weighTerritory(survey, side);
      if (board.castling & (shortRight(side) | longRight(side))) survey.add(side, MAY_CASTLE, 1);
      weighSiege(board, survey, side);
    }
  }

  private scoreForWhite(board: Board): number {
    const { survey, network } = this;
    survey.begin(board);
    this.pawns.weigh(board, survey, network);
    this.countPieces(board);
    network.absorb(survey);
    network.conclude();

    const white = forceOf(board, WHITE);
    const black = forceOf(board, BLACK);
    const force = Math.min(OPENING_FORCE, white + black);
    const blend = network.early * force + network.late * (OPENING_FORCE - force);
    const promise = blend > 0 ? promiseOf(board, WHITE, white, black) : promiseOf(board, BLACK, black, white);
    this.earlyShare = promise * force;
    this.lateShare = promise * (OPENING_FORCE - force);
    return ((blend / OPENING_FORCE) * (promise / FULL_PROMISE)) | 0;
  }
}
