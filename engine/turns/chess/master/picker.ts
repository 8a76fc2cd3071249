import type { Board } from '../board.js';
import { fromOf, kindOf, NO_MOVE, NOWHERE, PAWN, pieceOf, promotionOf, QUEEN, WHITE } from '../codes.js';
import { generateMoves, isCandidate, MAX_MOVES } from '../generate.js';
import { isQuiet } from '../ordering.js';
import { Attacks } from './attacks.js';
import { gainsAtLeast, priceOf } from './exchange.js';
import { bonusAt, type History } from './history.js';
import { givesCheck } from './pruning.js';
import { Ranking } from './ranking.js';

// The stages of handing out. Losing captures follow the quiet moves.
const FAVOURITE = 0;
const UNLISTED = 1;
const SOUND = 2;
const QUIET = 3;
/** A rank above any that the history gives. */
const KILLER = 100_000;

/** Hands out the moves at one ply, likeliest first, doing as little as it can before each. Some may be illegal. */
export class Picker {
  readonly attacks = new Attacks();
  private readonly listed = new Int32Array(MAX_MOVES);
  private readonly ranking = new Ranking();
  private readonly losing = new Ranking();
  private readonly failures = new Int32Array(MAX_MOVES);
  private failureCount = 0;
  private stage = FAVOURITE;
  private favourite = NO_MOVE;
  private wantsAll = true;
  private wantsQuiet = true;
  /** The last quiet move that refuted something at this ply. */
  killer = NO_MOVE;

  constructor(
    private readonly history: History,
    private readonly ply: number,
  ) {}

  /** Without `all`, only the captures and promotions that lose nothing are handed out. */
  begin(all: boolean, favourite: number): void {
    this.stage = FAVOURITE;
    this.favourite = favourite;
    this.wantsAll = this.wantsQuiet = all;
    this.failureCount = this.ranking.size = this.losing.size = 0;
  }

  /** `NO_MOVE` when there are no more. */
  next(board: Board): number {
    const { ranking, losing, favourite } = this;
    if (this.stage === FAVOURITE) {
      this.stage = UNLISTED;
      // The table may have taken another position for this one.
      const isWanted = favourite !== NO_MOVE && (this.wantsAll || !isQuiet(board, favourite));
      if (isWanted && isCandidate(board, favourite)) return favourite;
    }
    if (this.stage === UNLISTED) this.rankForcingMoves(board);
    while (this.stage === SOUND && ranking.size > 0) {
      const move = ranking.takeBest();
      if ((promotionOf(move) || QUEEN) === QUEEN && gainsAtLeast(board, move, 0)) return move;
      losing.add(move, 0 - losing.size);
    }
    if (!this.wantsAll) return NO_MOVE;
    if (this.stage === SOUND) this.rankQuietMoves(board);
    return ranking.size > 0 ? ranking.takeBest() : losing.size > 0 ? losing.takeBest() : NO_MOVE;
  }

  /** Leaves the captures, promotions and checks. */
  dropQuietMoves(board: Board): void {
    if (this.wantsQuiet && this.stage === QUIET) this.ranking.keepChecks(board);
    this.wantsQuiet = false;
  }

  dangerAlong(board: Board, move: number): number {
    return this.attacks.of(board).along(move, board.side ^ 1);
  }

  meritOf(board: Board, move: number): number {
    return this.history.meritOf(board, move, this.dangerAlong(board, move), this.ply);
  }

  /** A move was searched and refuted nothing. */
  noteFailure(move: number): void {
    this.failures[this.failureCount++] = move;
  }

  /** A move refuted the line: it gains in the history, and those that failed before it lose. */
  reward(board: Board, move: number, depth: number): void {
    const bonus = bonusAt(depth);
    const quiet = isQuiet(board, move);
    this.teach(board, move, bonus);
    for (let index = 0; index < this.failureCount; index++) {
      const failure = this.failures[index] ?? 0;
      if (quiet || !isQuiet(board, failure)) this.teach(board, failure, 0 - bonus);
    }
    if (quiet) this.killer = move;
  }

  private teach(board: Board, move: number, bonus: number): void {
    const { history } = this;
    if (isQuiet(board, move)) history.learn(board, move, this.dangerAlong(board, move), this.ply, bonus);
    else history.learnCapture(board, move, bonus);
  }

  private rankForcingMoves(board: Board): void {
    const { side } = board;
    this.stage = SOUND;
    const mayPromote = board.occupancy.isOnRank(pieceOf(side, PAWN), side === WHITE ? 6 : 1);
    // Mostly these are just the attacks on enemy men, which the evaluation has found already.
    if (board.enPassant === NOWHERE && !mayPromote) {
      const attacks = this.attacks.of(board);
      for (let index = attacks.firstStrike(side), end = attacks.strikesEnd(side); index < end; index++)
        this.rankForcing(board, attacks.strikeAt(index));
    } else
      for (let index = 0, end = generateMoves(board, this.listed, 0, false); index < end; index++)
        this.rankForcing(board, this.listed[index] ?? 0);
  }

  private rankForcing(board: Board, move: number): void {
    if (move === this.favourite) return;
    const prize = priceOf(board.victimOf(move)) + priceOf(promotionOf(move));
    const attacker = kindOf(board.pieceAt(fromOf(move)));
    this.ranking.add(move, 32 * (prize - attacker) + this.history.meritOfCapture(board, move));
  }

  private rankQuietMoves(board: Board): void {
    this.stage = QUIET;
    for (let index = 0, end = generateMoves(board, this.listed, 0, true); index < end; index++) {
      const move = this.listed[index] ?? 0;
      if (move === this.favourite || !isQuiet(board, move) || !(this.wantsQuiet || givesCheck(board, move)))
        continue;
      this.ranking.add(move, move === this.killer ? KILLER : this.meritOf(board, move));
    }
  }
}
