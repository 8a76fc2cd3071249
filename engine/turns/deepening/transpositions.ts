import { DECIDED } from './scores.js';

// An entry is two words: 24 bits of the position's lock with the depth, then the score, the bound and the move.
// A position may lie in either of two entries: one keeps the deepest search, the other the latest.
const DEPTH = 0xff;
const MOVE = 0x3fff;
const AT_LEAST = 0x4000;
const AT_MOST = 0x8000;

export const MISSING = -1;

/** What a search has learnt of positions, each named by two independent 32-bit hashes. A move is 14 bits. */
export class Transpositions {
  private readonly words: Int32Array;
  private readonly shift: number;

  /** Room for 2 ** `bits` positions, at 8 bytes each. */
  constructor(bits: number) {
    this.words = new Int32Array(2 << bits);
    this.shift = 33 - bits;
  }

  clear(): void {
    this.words.fill(0);
  }

  /** The position's entry, or MISSING. It holds good until the next `keep`. */
  find(hash: number, lock: number): number {
    const { words } = this;
    const entry = (hash >>> this.shift) << 2;
    if (!(((words[entry] ?? 0) ^ lock) & ~DEPTH)) return entry;
    return ((words[entry + 2] ?? 0) ^ lock) & ~DEPTH ? MISSING : entry + 2;
  }

  moveIn(entry: number): number {
    return (this.words[entry + 1] ?? 0) & MOVE;
  }

  /** The table counts a win's plies from its own position, and a search from its root. */
  scoreIn(entry: number, ply: number): number {
    return nearer((this.words[entry + 1] ?? 0) >> 16, -ply);
  }

  /** Whether the entry's score answers a search to this depth and within these bounds. */
  settles(entry: number, depth: number, ply: number, alpha: number, beta: number): boolean {
    const score = this.scoreIn(entry, ply);
    const data = this.words[entry + 1] ?? 0;
    if (((this.words[entry] ?? 0) & DEPTH) < depth) return false;
    return ((data & AT_LEAST) !== 0 && score >= beta) || ((data & AT_MOST) !== 0 && score <= alpha);
  }

  keep(
    hash: number,
    lock: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    score: number,
    move: number,
  ): void {
    const { words } = this;
    let entry = (hash >>> this.shift) << 2;
    const held = words[entry] ?? 0;
    if ((held ^ lock) & ~DEPTH && (held & DEPTH) > depth) entry += 2;
    words[entry] = (lock & ~DEPTH) | depth;
    words[entry + 1] =
      (nearer(score, ply) << 16) | (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0) | move;
  }
}

function nearer(score: number, plies: number): number {
  if (score > DECIDED) return score + plies;
  return score < -DECIDED ? score - plies : score;
}
