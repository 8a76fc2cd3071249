import type { Board } from '../board.js';
import { BLACK, fileOf, KING, PAWN, rankFor, rankOf, WHITE } from '../codes.js';
import { depthOf } from '../distances.js';
import { A_FILE, ahead, bitOf, H_FILE, halfOf, ranksOn, Reach, ringOf } from './sets.js';
import { Tally } from './tally.js';
import { PLACE } from './terms.js';

/** In place of a kind: any, and for attacks, two pieces or more. */
export const ANY = 0;
export const SEVERAL = 7;

/** The bits of the ranks that lie ahead of a square for `side`. */
export const ranksAhead = (side: number, square: number): number =>
  side === WHITE ? 0xfe << rankOf(square) : (1 << rankOf(square)) - 1;

// One evaluation runs at a time, and a module's constant arrays are quicker to reach than fields.
/** These two are by side, kind and half. */
const occupied = new Int32Array(32);
const attacked = new Int32Array(32);
/** By side and kind. */
const pressure = new Int32Array(16);

/** The working sheet of one evaluation: where the pieces stand, what they attack, and the terms counted so far. */
export class Survey extends Tally {
  readonly reach = new Reach();

  /** Starts afresh, with the attacks of the pawns and kings only. */
  begin(board: Board): void {
    this.size = 0;
    // At this size a loop is quicker than `fill`.
    for (let word = 0; word < 32; word++) occupied[word] = attacked[word] = pressure[word >> 1] = 0;
    for (let side = WHITE; side <= BLACK; side++) {
      for (let slot = board.firstSlot(side), end = board.slotsEnd(side); slot < end; slot++) {
        const square = board.squareIn(slot);
        const word = 2 * board.pieceAt(square) + halfOf(square);
        occupied[word] = (occupied[word] ?? 0) | bitOf(square);
      }
      for (let half = 0; half < 2; half++) {
        let all = 0;
        for (let kind = PAWN; kind <= KING; kind++) all |= this.men(side, kind, half);
        occupied[16 * side + 2 * ANY + half] = all;
      }
      this.notePawnAttacks(side);
      this.noteAttacks(side, KING, 0, ringOf(board.kingOf(side), 0));
      this.noteAttacks(side, KING, 1, ringOf(board.kingOf(side), 1));
    }
  }

  addPlace(side: number, kind: number, square: number): void {
    this.add(side, PLACE + 32 * (kind - PAWN) + 4 * rankFor(side, square) + depthOf(fileOf(square)), 1);
  }

  men(side: number, kind: number, half: number): number {
    return occupied[16 * side + 2 * kind + half] ?? 0;
  }

  occupied(half: number): number {
    return (occupied[half] ?? 0) | (occupied[16 + half] ?? 0);
  }

  attacks(side: number, kind: number, half: number): number {
    return attacked[16 * side + 2 * kind + half] ?? 0;
  }

  isAttacked(square: number, by: number, kind: number): boolean {
    return (this.attacks(by, kind, halfOf(square)) & bitOf(square)) !== 0;
  }

  noteAttacks(side: number, kind: number, half: number, squares: number): void {
    const any = 16 * side + half;
    const before = attacked[any] ?? 0;
    attacked[any] = before | squares;
    attacked[any + 2 * kind] = (attacked[any + 2 * kind] ?? 0) | squares;
    attacked[any + 2 * SEVERAL] = (attacked[any + 2 * SEVERAL] ?? 0) | (before & squares);
  }

  /** A bit for each rank of the file that has a pawn of `side`. */
  pawnsOn(side: number, file: number): number {
    return ranksOn(file, this.men(side, PAWN, 0), this.men(side, PAWN, 1));
  }

  pawnsBeside(side: number, file: number): number {
    return (file > 0 ? this.pawnsOn(side, file - 1) : 0) | (file < 7 ? this.pawnsOn(side, file + 1) : 0);
  }

  /** How many squares around the enemy king are attacked by a side's pieces of one kind. */
  pressureOf(side: number, kind: number): number {
    return pressure[8 * side + kind] ?? 0;
  }

  /** How many of a side's pieces attack any of those squares. */
  besiegersOf(side: number): number {
    return pressure[8 * side] ?? 0;
  }

  notePressure(side: number, kind: number, squares: number): void {
    pressure[8 * side + kind] = this.pressureOf(side, kind) + squares;
    pressure[8 * side] = this.besiegersOf(side) + 1;
  }

  private notePawnAttacks(side: number): void {
    const low = this.men(side, PAWN, 0);
    const high = this.men(side, PAWN, 1);
    for (let half = 0; half < 2; half++) {
      const stepped = ahead(side, half, low, high);
      this.noteAttacks(side, PAWN, half, (stepped & ~A_FILE) >>> 1);
      this.noteAttacks(side, PAWN, half, (stepped & ~H_FILE) << 1);
    }
  }
}
