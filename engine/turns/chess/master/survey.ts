import type { Board } from '../board.js';
import {
  BLACK,
  fileOf,
  forwardFor,
  isOnBoard,
  KING,
  kindOf,
  PAWN,
  rankOf,
  shadeOf,
  SQUARE_SPACE,
  WHITE,
} from '../codes.js';
import { firstStepOf, STEPS, stepsEndOf } from '../lines.js';

/** Among a square's attackers, each kind has the bit `1 << kind`, and this one says that there are several. */
export const SEVERAL = 1;
export const BY_PAWN = 1 << PAWN;

/** The bits of the ranks that lie ahead of a square for `side`. */
export const ranksAhead = (side: number, square: number): number =>
  side === WHITE ? 0xfe << rankOf(square) : (1 << rankOf(square)) - 1;

/** The working sheet of one evaluation: who attacks what, where the pawns stand, and the sum so far. */
export class Survey {
  /** For White, early and late in one integer. */
  total = 0;
  /** Set by the tuner, to learn how often each term was counted for White, less how often for Black. */
  counts: Float32Array | null = null;

  /** Black's lie in the half of the 0x88 space that is off the board. */
  private readonly attackers = new Uint8Array(SQUARE_SPACE);
  private readonly attackerWords = new Int32Array(this.attackers.buffer);
  /** A spare file lies beyond each edge. */
  private readonly pawnRanks = new Uint8Array(20);
  private readonly pawnShades = new Uint8Array(4);
  private readonly pressure = new Uint8Array(16);

  constructor(private readonly weights: Int32Array) {}

  /** Starts afresh with the pawns and kings, on which the worth of the other pieces depends. */
  begin(board: Board): void {
    this.total = 0;
    // At these sizes a loop is quicker than `fill`.
    for (let word = 0; word < SQUARE_SPACE / 4; word++) this.attackerWords[word] = 0;
    for (let index = 0; index < 20; index++) this.pawnRanks[index] = 0;
    for (let index = 0; index < 16; index++) this.pressure[index] = 0;
    for (let index = 0; index < 4; index++) this.pawnShades[index] = 0;
    for (let side = WHITE; side <= BLACK; side++) {
      for (let slot = board.firstSlot(side), end = board.slotsEnd(side); slot < end; slot++) {
        const square = board.squareIn(slot);
        if (kindOf(board.pieceAt(square)) === PAWN) this.notePawn(side, square);
      }
      for (let index = firstStepOf(KING), end = stepsEndOf(KING); index < end; index++) {
        const to = board.kingOf(side) + (STEPS[index] ?? 0);
        if (isOnBoard(to)) this.noteAttack(side, to, KING);
      }
    }
  }

  add(side: number, term: number, times = 1): void {
    const signed = side === WHITE ? times : 0 - times;
    this.total = (this.total + Math.imul(this.weights[term] ?? 0, signed)) | 0;
    if (this.counts !== null) this.counts[term] = (this.counts[term] ?? 0) + signed;
  }

  attackersOf(side: number, square: number): number {
    return this.attackers[square + 8 * side] ?? 0;
  }

  noteAttack(side: number, square: number, kind: number): void {
    const before = this.attackersOf(side, square);
    this.attackers[square + 8 * side] = before | (1 << kind) | (before === 0 ? 0 : SEVERAL);
  }

  /** A bit for each rank of the file that has a pawn of `side`. */
  pawnsOn(side: number, file: number): number {
    return this.pawnRanks[side * 10 + file + 1] ?? 0;
  }

  pawnsBeside(side: number, file: number): number {
    return this.pawnsOn(side, file - 1) | this.pawnsOn(side, file + 1);
  }

  pawnsOnShade(side: number, shade: number): number {
    return this.pawnShades[2 * side + shade] ?? 0;
  }

  /** How many squares around the enemy king are attacked by a side's pieces of one kind. */
  pressureOf(side: number, kind: number): number {
    return this.pressure[8 * side + kind] ?? 0;
  }

  /** How many of a side's pieces attack any of those squares. */
  besiegersOf(side: number): number {
    return this.pressure[8 * side] ?? 0;
  }

  notePressure(side: number, kind: number, squares: number): void {
    this.pressure[8 * side + kind] = this.pressureOf(side, kind) + squares;
    this.pressure[8 * side] = this.besiegersOf(side) + 1;
  }

  private notePawn(side: number, square: number): void {
    const file = fileOf(square);
    this.pawnRanks[side * 10 + file + 1] = this.pawnsOn(side, file) | (1 << rankOf(square));
    this.pawnShades[2 * side + shadeOf(square)] = this.pawnsOnShade(side, shadeOf(square)) + 1;
    if (file > 0) this.noteAttack(side, square + forwardFor(side) - 1, PAWN);
    if (file < 7) this.noteAttack(side, square + forwardFor(side) + 1, PAWN);
  }
}
