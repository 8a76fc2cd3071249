import type { Board } from '../board.js';
import { fromOf, kindOf, NO_MOVE, promotionOf, QUEEN } from '../codes.js';
import { generateMoves, MAX_MOVES } from '../generate.js';
import { isQuiet } from '../ordering.js';
import { Dangers } from './dangers.js';
import { gainsAtLeast, priceOf } from './exchange.js';
import { bonusAt, HISTORY_LIMIT, type History } from './history.js';
import { givesCheck } from './pruning.js';

// Ranks of moves. Those of other quiet moves come from the history, and lie between the last two.
const CAPTURE = 300_000;
const KILLER = 200_000;
/** Looking up the history is put off until no capture or killer has ended the search. */
const UNRANKED = 100_000;
const LOSING = -200_000;

/** Hands out the moves at one ply, likeliest first, doing as little as it can before each. Some may be illegal. */
export class Picker {
  readonly dangers = new Dangers();
  private readonly moves = new Int32Array(MAX_MOVES);
  private readonly ranks = new Int32Array(MAX_MOVES);
  private readonly failures = new Int32Array(MAX_MOVES);
  private count = 0;
  private failureCount = 0;
  private first = NO_MOVE;
  private isRanked = false;
  private hasDropped = false;
  private wantsLosing = true;
  /** The last two quiet moves that refuted something at this ply. */
  private killer = NO_MOVE;
  private olderKiller = NO_MOVE;

  constructor(
    private readonly history: History,
    private readonly ply: number,
  ) {}

  /** Without `all`, only the captures and promotions that lose nothing are handed out. */
  begin(board: Board, all: boolean, favourite: number): void {
    this.count = generateMoves(board, this.moves, 0, all);
    this.failureCount = 0;
    this.isRanked = this.hasDropped = false;
    this.wantsLosing = all;
    this.first = NO_MOVE;
    for (let index = 0; favourite !== NO_MOVE && index < this.count; index++)
      if (this.moves[index] === favourite) this.first = this.take(index);
  }

  /** `NO_MOVE` when there are no more. */
  next(board: Board): number {
    const { first, ranks } = this;
    this.first = NO_MOVE;
    if (first !== NO_MOVE) return first;
    if (!this.isRanked) this.rank(board);
    while (this.count > 0) {
      let best = 0;
      let rank = ranks[0] ?? 0;
      for (let index = 1, { count } = this; index < count; index++) {
        const other = ranks[index] ?? 0;
        if (other <= rank) continue;
        best = index;
        rank = other;
      }
      if (rank < CAPTURE && !this.wantsLosing) break;
      if (rank === UNRANKED) this.rankQuietMoves(board);
      else if (rank < CAPTURE || this.isSound(board, this.moves[best] ?? 0)) return this.take(best);
      else ranks[best] = rank - CAPTURE + LOSING;
    }
    return NO_MOVE;
  }

  /** Leaves the captures, promotions and checks. */
  dropQuietMoves(board: Board): void {
    if (this.hasDropped) return;
    this.hasDropped = true;
    for (let index = this.count - 1; index >= 0; index--) {
      const move = this.moves[index] ?? 0;
      if (isQuiet(board, move) && !givesCheck(board, move)) this.take(index);
    }
  }

  meritOf(board: Board, move: number): number {
    return this.history.meritOf(board, move, this.dangers.along(move), this.ply);
  }

  isKiller(move: number): boolean {
    return move === this.killer || move === this.olderKiller;
  }

  forgetKillers(): void {
    this.killer = this.olderKiller = NO_MOVE;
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
    if (!quiet || move === this.killer) return;
    this.olderKiller = this.killer;
    this.killer = move;
  }

  private teach(board: Board, move: number, bonus: number): void {
    if (isQuiet(board, move)) this.history.learn(board, move, this.dangers.along(move), this.ply, bonus);
    else this.history.learnCapture(board, move, bonus);
  }

  private isSound(board: Board, move: number): boolean {
    return this.dangers.along(move) === 0 || gainsAtLeast(board, move, 0);
  }

  private take(index: number): number {
    const move = this.moves[index] ?? 0;
    this.count--;
    this.moves[index] = this.moves[this.count] ?? 0;
    this.ranks[index] = this.ranks[this.count] ?? 0;
    return move;
  }

  private rank(board: Board): void {
    this.isRanked = true;
    for (let index = 0; index < this.count; index++)
      this.ranks[index] = this.rankOf(board, this.moves[index] ?? 0);
  }

  private rankQuietMoves(board: Board): void {
    const { moves, ranks } = this;
    for (let index = 0; index < this.count; index++)
      if (ranks[index] === UNRANKED) ranks[index] = this.meritOf(board, moves[index] ?? 0);
  }

  private rankOf(board: Board, move: number): number {
    if (isQuiet(board, move))
      return move === this.killer ? KILLER + 1 : move === this.olderKiller ? KILLER : UNRANKED;
    const promotion = promotionOf(move);
    if (promotion !== 0 && promotion !== QUEEN) return LOSING;
    const prize = priceOf(board.victimOf(move)) + priceOf(promotion) - kindOf(board.pieceAt(fromOf(move)));
    return CAPTURE + 32 * prize + HISTORY_LIMIT + this.history.meritOfCapture(board, move);
  }
}
