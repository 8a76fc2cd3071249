import { EMPTY, fileOf, indexOf, pieceOf, rankOf, sideOf } from './codes.js';

// A set of squares is a bitboard in two 32-bit halves: ranks 1 to 4, and then ranks 5 to 8. Shifts count modulo 32,
// so a square's bit in its half is `1 << indexOf(square)`.
export const halfOf = (square: number): number => square >> 6;
/** The square of a bit in a half. */
export const squareOfBit = (half: number, bit: number): number => (half << 6) | (bit + (bit & 24));

/** The kind that stands for all the men of a side. */
export const ANY = EMPTY;

// Each square lies on four lines, which all have a number.
const LINES = 48;
export const risingLineOf = (square: number): number => 7 + rankOf(square) - fileOf(square);
export const fallingLineOf = (square: number): number => 16 + rankOf(square) + fileOf(square);
export const rankLineOf = (square: number): number => 32 + rankOf(square);
export const fileLineOf = (square: number): number => 40 + fileOf(square);

/** Where the men stand, as bits. */
export class Occupancy {
  private readonly sets = new Int32Array(2 * 16);
  private readonly lines = new Uint8Array(LINES);

  setOf(piece: number, half: number): number {
    return this.sets[2 * piece + half] ?? 0;
  }

  isOnRank(piece: number, rank: number): boolean {
    return (this.setOf(piece, rank >> 2) & (0xff << (8 * rank))) !== 0;
  }

  /** A bit for each man on a line, by file, or on a file by rank. */
  along(line: number): number {
    return this.lines[line] ?? 0;
  }

  toggle(piece: number, square: number): void {
    const half = halfOf(square);
    const any = pieceOf(sideOf(piece), ANY);
    this.sets[2 * piece + half] = this.setOf(piece, half) ^ (1 << indexOf(square));
    this.sets[2 * any + half] = this.setOf(any, half) ^ (1 << indexOf(square));
    this.toggleAlong(risingLineOf(square), fileOf(square));
    this.toggleAlong(fallingLineOf(square), fileOf(square));
    this.toggleAlong(rankLineOf(square), fileOf(square));
    this.toggleAlong(fileLineOf(square), rankOf(square));
  }

  private toggleAlong(line: number, place: number): void {
    this.lines[line] = this.along(line) ^ (1 << place);
  }
}
