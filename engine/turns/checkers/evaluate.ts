import { at } from '../../core/lists.js';
import type { Board } from './board.js';
import { BLACK, CELL_COUNT, cellOf, EMPTY, KING, PLAYING_CELLS, WHITE } from './cells.js';
import type { RuleSet } from './rule-sets.js';
import { columnOf, DARK_SQUARES, LONG_DIAGONAL, rowOf } from './squares.js';

// Scores are whole numbers, a man being about 100, so that every machine agrees on them.

/** A white man's worth on each dark square: it pays to guard the back rank, hold the centre and advance. */
const MAN = [
  [0, 0, 0, 0],
  [124, 134, 134, 130],
  [114, 120, 120, 110],
  [102, 112, 111, 106],
  [103, 109, 110, 100],
  [99, 105, 106, 102],
  [99, 101, 101, 97],
  [97, 109, 111, 106],
].flat();

const FLYING_KING = 290;
const SHORT_KING = 150;
const SHORT_ENDING = 10;

const ROWS = new Int8Array(CELL_COUNT);
const COLUMNS = new Int8Array(CELL_COUNT);
for (const square of DARK_SQUARES) {
  ROWS[cellOf(square)] = rowOf(square);
  COLUMNS[cellOf(square)] = columnOf(square);
}

function kingWorth({ kingsFly }: RuleSet, square: number): number {
  if (kingsFly) return FLYING_KING + (LONG_DIAGONAL.includes(square) ? 15 : 0);
  const fromEdge = (line: number) => Math.min(line, 7 - line);
  return SHORT_KING + 3 * Math.min(fromEdge(rowOf(square)), fromEdge(columnOf(square)));
}

/** Short kings win only by closing in: the sum of each hunter's steps to its nearest prey. */
function chaseLength(cells: Uint8Array, hunter: number, prey: number): number {
  let total = 0;
  for (const from of PLAYING_CELLS) {
    if (cells[from] !== (hunter | KING)) continue;
    let nearest = 7;
    for (const to of PLAYING_CELLS) {
      if (!((cells[to] ?? 0) & prey)) continue;
      const rows = Math.abs((ROWS[from] ?? 0) - (ROWS[to] ?? 0));
      nearest = Math.min(nearest, Math.max(rows, Math.abs((COLUMNS[from] ?? 0) - (COLUMNS[to] ?? 0))));
    }
    total += nearest;
  }
  return total;
}

/** Judges quiet positions under one rule set. */
export class Evaluator {
  /** By cell × 8 + piece, from White's side. */
  private readonly worth = new Int16Array(CELL_COUNT * 8);

  constructor(private readonly rules: RuleSet) {
    DARK_SQUARES.forEach((square, order) => {
      const [own, opposite] = [cellOf(square) * 8, cellOf(63 - square) * 8];
      this.worth[own + WHITE] = at(MAN, order);
      this.worth[opposite + BLACK] = -at(MAN, order);
      this.worth[own + (WHITE | KING)] = kingWorth(rules, square);
      this.worth[opposite + (BLACK | KING)] = -kingWorth(rules, square);
    });
  }

  /** For the side to move. */
  score({ cells, side }: Board): number {
    const { worth } = this;
    let score = 0;
    let white = 0;
    let black = 0;
    let kinged = EMPTY;
    for (let index = 0; index < 32; index++) {
      const cell = PLAYING_CELLS[index] ?? 0;
      const piece = cells[cell] ?? EMPTY;
      if (piece === EMPTY) continue;
      score += worth[cell * 8 + piece] ?? 0;
      if (piece & WHITE) white++;
      else black++;
      if (piece & KING) kinged |= piece;
    }
    const pieces = white + black;
    // The side with more pieces gains by every exchange.
    score += Math.trunc((240 * (white - black)) / (pieces + 2));
    const leader = score > 0 ? WHITE : BLACK;
    const trailer = score > 0 ? BLACK : WHITE;
    if (this.rules.kingsFly) {
      // A flying king is seldom caught by three pieces or fewer.
      if (kinged & trailer && (leader === WHITE ? white : black) <= 3) score = Math.trunc(score / 6);
    } else if (pieces <= SHORT_ENDING && kinged & leader && Math.abs(score) > 60) {
      score -= Math.sign(score) * 3 * chaseLength(cells, leader, trailer);
    }
    return side === WHITE ? score : -score;
  }
}
