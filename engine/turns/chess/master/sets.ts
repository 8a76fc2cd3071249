import { lowestBit } from '../../../core/bits.js';
import { BISHOP, fileOf, isOnBoard, KING, KNIGHT, rankOf, ROOK, SQUARES, WHITE } from '../codes.js';
import { bearsOn } from '../lines.js';

// Sets of squares as bits, in two halves: 0 for ranks 1 to 4 and 1 for ranks 5 to 8. Looking up what a piece
// attacks in this way is far quicker than walking its rays, whose ends a processor cannot predict.

/** A 0x88 square's number from 0 to 63. */
export const indexOf = (square: number): number => (square + (square & 7)) >> 1;
export const halfOf = (square: number): number => square >> 6;
/** A square's bit in its half. */
export const bitOf = (square: number): number => 1 << (indexOf(square) & 31);

export function firstSquareIn(bits: number, half: number): number {
  const index = 32 * half + lowestBit(bits);
  return index + (index & 56);
}

function nibbleCounts(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x5555_5555)) | 0;
  return (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
}

export function sizeOf(low: number, high: number): number {
  const nibbles = (nibbleCounts(low) + nibbleCounts(high)) | 0;
  return Math.imul((nibbles & 0x0f0f_0f0f) + ((nibbles >>> 4) & 0x0f0f_0f0f), 0x0101_0101) >>> 24;
}

export const A_FILE = 0x0101_0101;
export const H_FILE = A_FILE << 7;
export const DARK_SQUARES = 0xaa55_aa55 | 0;

/** One half of a set that has been moved a rank forward for `side`. */
export function ahead(side: number, half: number, low: number, high: number): number {
  if (side === WHITE) return half ? (high << 8) | (low >>> 24) : low << 8;
  return half ? high >>> 8 : (low >>> 8) | (high << 24);
}

/** A bit for each rank on which the set has a square of this file. */
export const ranksOn = (file: number, low: number, high: number): number =>
  Math.imul(((low >>> file) & A_FILE) | (((high >>> file) & A_FILE) << 4), 0x0102_0408) >>> 24;

/** The two diagonals, the rank and the file. */
const LINE_STEPS = [15, 17, 1, 16];
const FILE_LINE = 3;
/** By square, line, which of the line's six inner squares are occupied, and half. */
const SLIDES = new Int32Array(64 * 4 * 64 * 2);
/** By square, line and half. */
const LINES = new Int32Array(64 * 4 * 2);
/** By square, knight or king, and half. */
const LEAPS = new Int32Array(64 * 2 * 2);

export function include(sets: Int32Array, set: number, square: number): void {
  const word = 2 * set + halfOf(square);
  sets[word] = (sets[word] ?? 0) | bitOf(square);
}

function tabulateSlides(from: number, line: number, step: number): void {
  const row = indexOf(from) * 4 + line;
  let passed = 0;
  for (let to = from + step; isOnBoard(to); to += step) {
    include(LINES, row, to);
    for (let inner = 0; inner < 64; inner++)
      if (!((inner << 1) & passed)) include(SLIDES, row * 64 + inner, to);
    passed |= 1 << (line === FILE_LINE ? rankOf(to) : fileOf(to));
  }
}

for (const from of SQUARES) {
  LINE_STEPS.forEach((step, line) => [step, -step].forEach((way) => tabulateSlides(from, line, way)));
  for (const to of SQUARES) {
    if (bearsOn(KNIGHT, from, to)) include(LEAPS, 2 * indexOf(from), to);
    if (bearsOn(KING, from, to)) include(LEAPS, 2 * indexOf(from) + 1, to);
  }
}

/** The squares that touch one. */
export const ringOf = (square: number, half: number): number => LEAPS[4 * indexOf(square) + 2 + half] ?? 0;

/** The squares that one piece attacks. */
export class Reach {
  low = 0;
  high = 0;

  /** For a knight, bishop, rook or queen, among the occupied squares given. */
  cast(kind: number, square: number, low: number, high: number): void {
    const index = indexOf(square);
    let reachedLow = kind === KNIGHT ? (LEAPS[4 * index] ?? 0) : 0;
    let reachedHigh = kind === KNIGHT ? (LEAPS[4 * index + 1] ?? 0) : 0;
    const end = kind === KNIGHT ? 0 : kind === BISHOP ? 2 : 4;
    for (let line = kind === ROOK ? 2 : 0; line < end; line++) {
      const row = 4 * index + line;
      // No other line has two squares on one file, so adding up its ranks leaves a bit for each file.
      const met =
        line === FILE_LINE
          ? ranksOn(index & 7, low, high)
          : Math.imul((low & (LINES[2 * row] ?? 0)) | (high & (LINES[2 * row + 1] ?? 0)), A_FILE) >>> 24;
      const entry = (row << 7) | (met & 126);
      reachedLow |= SLIDES[entry] ?? 0;
      reachedHigh |= SLIDES[entry + 1] ?? 0;
    }
    this.low = reachedLow;
    this.high = reachedHigh;
  }
}
