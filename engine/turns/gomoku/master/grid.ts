import { seededRandom } from '../../../core/random.js';
import { moverOf } from '../../contract.js';
import { crossingAt, type Crossing, type CrossingsPosition } from '../../crossings.js';
import { DIRECTIONS, STONES } from '../rows.js';
import { LINE_SHAPES, THREAT_COUNT, THREATS } from './shapes.js';
import { FINENESS, type Worth } from './worth.js';

// Crossings lie in cells with a margin of four all round, so that no line needs a test for the edge.
const REACH = 4;
const WIDTH = 19 + REACH;
const ORIGIN = REACH * WIDTH + REACH;
export const CELL_COUNT = 2 * ORIGIN + 19 * WIDTH;

export const cellOf = ({ x, y }: Crossing): number => ORIGIN + y * WIDTH + x;
export const crossingOf = (cell: number): Crossing => crossingAt(cell - ORIGIN, WIDTH);

/** By 8 × line + a bit of its key: from a cell to the one that sees it at that bit. */
const SEEN_FROM = Int16Array.from(
  DIRECTIONS.flatMap(([dx, dy]) => [4, 3, 2, 1, -1, -2, -3, -4].map((steps) => steps * (dy * WIDTH + dx))),
);

const keyRandom = seededRandom(0x5eed);
const KEYS = Int32Array.from({ length: 4 * CELL_COUNT }, () => keyRandom() * 2 ** 32);

/** No evaluation goes beyond this. */
export const OVERWHELMING = 4000;

/** A board that knows, as stones come and go, what each side would make on every free crossing. */
export class Grid {
  /** The seat to move. */
  side = 0;
  /** Two independent Zobrist hashes of the stones. */
  readonly hashes = new Int32Array(2);
  /** By 2 × cell + seat; 0 where the cell is not free. */
  readonly stars = new Uint16Array(2 * CELL_COUNT);
  readonly free = new Uint8Array(CELL_COUNT);
  /** Just past the last cell of the board. */
  readonly end: number;
  readonly start = ORIGIN;
  /** By 4 × cell + line: see LINE_SHAPES. */
  private readonly keys = new Uint16Array(4 * CELL_COUNT);
  /** By THREAT_COUNT × seat + threat: how many crossings would make it. */
  private readonly tally = new Int16Array(2 * THREAT_COUNT);
  /** By seat: what the position is worth to it when it has the move. */
  private readonly leads = new Int32Array(2);

  constructor(
    position: CrossingsPosition,
    private readonly worth: Worth,
  ) {
    const { size, board } = position;
    this.end = cellOf({ x: size, y: size - 1 });
    const cells = [...board].map((_, index) => cellOf(crossingAt(index, size)));
    for (const cell of cells) this.free[cell] = 1;
    for (const cell of cells) {
      for (let way = 0; way < 32; way++) {
        const line = 4 * cell + (way >> 3);
        if (!this.free[cell - (SEEN_FROM[way] ?? 0)])
          this.keys[line] = (this.keys[line] ?? 0) | (0x101 << (way & 7));
      }
    }
    cells.forEach((cell, index) => {
      this.side = STONES.indexOf(board.charAt(index));
      if (this.side >= 0) this.put(cell);
    });
    this.side = moverOf(position);
  }

  put(cell: number): void {
    this.free[cell] = 0;
    this.setStar(2 * cell, 0);
    this.setStar(2 * cell + 1, 0);
    this.toggle(cell);
    this.side ^= 1;
  }

  /** Takes back the last stone. */
  lift(cell: number): void {
    this.side ^= 1;
    this.toggle(cell);
    this.free[cell] = 1;
    let black = 0;
    let white = 0;
    for (let line = 0; line < 4; line++) {
      const shapes = LINE_SHAPES[this.keys[4 * cell + line] ?? 0] ?? 0;
      black |= (shapes & 0xf) << (4 * line);
      white |= (shapes >> 4) << (4 * line);
    }
    this.setStar(2 * cell, black);
    this.setStar(2 * cell + 1, white);
  }

  /** How many crossings would give `seat` that threat. */
  count(seat: number, threat: number): number {
    return this.tally[THREAT_COUNT * seat + threat] ?? 0;
  }

  threatAt(cell: number, seat: number): number {
    return THREATS[this.stars[2 * cell + seat] ?? 0] ?? 0;
  }

  /** The first cell from `from` on that would give `seat` that threat, or 0. */
  find(seat: number, threat: number, from = this.start): number {
    for (let cell = from; cell < this.end; cell++) if (this.threatAt(cell, seat) === threat) return cell;
    return 0;
  }

  /** The next cell in line with `cell` that would give `seat` that threat, as a way for `along`; or −1. */
  findWay(cell: number, seat: number, threat: number, from = 0): number {
    for (let way = from; way < 32; way++) if (this.threatAt(along(cell, way), seat) === threat) return way;
    return -1;
  }

  /** For the side to move. */
  score(): number {
    const lead = (((this.leads[this.side] ?? 0) + this.worth.turn) / FINENESS) | 0;
    return Math.max(-OVERWHELMING, Math.min(OVERWHELMING, lead));
  }

  private toggle(cell: number): void {
    const { keys, stars, free, side, hashes } = this;
    hashes[0] = (hashes[0] ?? 0) ^ (KEYS[4 * cell + side] ?? 0);
    hashes[1] = (hashes[1] ?? 0) ^ (KEYS[4 * cell + 2 + side] ?? 0);
    for (let way = 0; way < 32; way++) {
      const other = along(cell, way);
      const line = way >> 3;
      const before = keys[4 * other + line] ?? 0;
      const after = (keys[4 * other + line] = before ^ (1 << (8 * side + (way & 7))));
      if (!free[other]) continue;
      const change = (LINE_SHAPES[before] ?? 0) ^ (LINE_SHAPES[after] ?? 0);
      if (change & 0xf) this.setStar(2 * other, (stars[2 * other] ?? 0) ^ ((change & 0xf) << (4 * line)));
      if (change >> 4)
        this.setStar(2 * other + 1, (stars[2 * other + 1] ?? 0) ^ ((change >> 4) << (4 * line)));
    }
  }

  private setStar(place: number, star: number): void {
    const { stars, tally, leads } = this;
    const { moving, waiting } = this.worth;
    const seat = place & 1;
    const old = stars[place] ?? 0;
    stars[place] = star;
    leads[seat] = (leads[seat] ?? 0) + (moving[star] ?? 0) - (moving[old] ?? 0);
    leads[seat ^ 1] = (leads[seat ^ 1] ?? 0) - (waiting[star] ?? 0) + (waiting[old] ?? 0);
    const lost = THREAT_COUNT * seat + (THREATS[old] ?? 0);
    const made = THREAT_COUNT * seat + (THREATS[star] ?? 0);
    if (lost === made) return;
    tally[lost] = (tally[lost] ?? 0) - 1;
    tally[made] = (tally[made] ?? 0) + 1;
  }
}

/** One of the 32 cells within four steps of `cell` on its lines. */
export const along = (cell: number, way: number): number => cell + (SEEN_FROM[way] ?? 0);
