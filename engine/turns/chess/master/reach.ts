import type { Board } from '../board.js';
import { BISHOP, fileOf, indexOf, isOnBoard, kindOf, rankOf, ROOK, SQUARES } from '../codes.js';
import { bearsOn, slides } from '../lines.js';
import { fallingLineOf, fileLineOf, halfOf, rankLineOf, risingLineOf } from '../occupancy.js';

// The four lines through a square, and a step along each.
const RISING = 0;
const FALLING = 1;
const RANK = 2;
const FILE = 3;
const STEPS = [17, 15, 1, 16];

/** What a piece attacks on an empty board, by square, piece and half. */
const OPEN = new Int32Array(64 * 16 * 2);
const openAt = (square: number, piece: number): number => 2 * (16 * indexOf(square) + piece);

/** What is attacked along a line, by square, line, the men on it and half. A man at either end blocks nothing. */
const BLOCKED = new Int32Array(64 * 4 * 64 * 2);
const blockedAt = (square: number, line: number, men: number): number =>
  128 * (4 * indexOf(square) + line) + (men & 0b0111_1110);

function mark(sets: Int32Array, entry: number, square: number): void {
  const index = entry + halfOf(square);
  sets[index] = (sets[index] ?? 0) | (1 << indexOf(square));
}

for (const from of SQUARES) {
  for (let piece = 0; piece < 16; piece++)
    for (const to of SQUARES) if (bearsOn(piece, from, to)) mark(OPEN, openAt(from, piece), to);
  STEPS.forEach((ahead, line) => {
    for (let men = 0; men < 128; men += 2)
      for (const step of [ahead, -ahead])
        for (let to = from + step; isOnBoard(to); to += step) {
          mark(BLOCKED, blockedAt(from, line, men), to);
          if (men & (1 << (line === FILE ? rankOf(to) : fileOf(to)))) break;
        }
  });
}

/** The squares that a piece attacks, in two halves. One serves piece after piece, so that nothing is allocated. */
export class Reach {
  low = 0;
  high = 0;

  find({ occupancy }: Board, piece: number, square: number): void {
    const kind = kindOf(piece);
    let low = 0;
    let high = 0;
    if (!slides(kind)) {
      low = OPEN[openAt(square, piece)] ?? 0;
      high = OPEN[openAt(square, piece) + 1] ?? 0;
    } else {
      if (kind !== ROOK) {
        const rising = blockedAt(square, RISING, occupancy.along(risingLineOf(square)));
        const falling = blockedAt(square, FALLING, occupancy.along(fallingLineOf(square)));
        low = (BLOCKED[rising] ?? 0) | (BLOCKED[falling] ?? 0);
        high = (BLOCKED[rising + 1] ?? 0) | (BLOCKED[falling + 1] ?? 0);
      }
      if (kind !== BISHOP) {
        const rank = blockedAt(square, RANK, occupancy.along(rankLineOf(square)));
        const file = blockedAt(square, FILE, occupancy.along(fileLineOf(square)));
        low |= (BLOCKED[rank] ?? 0) | (BLOCKED[file] ?? 0);
        high |= (BLOCKED[rank + 1] ?? 0) | (BLOCKED[file + 1] ?? 0);
      }
    }
    this.low = low;
    this.high = high;
  }
}
