import { seededRandom } from '../../../core/random.js';
import { moverOf } from '../../contract.js';
import { crossingAt } from '../../crossings.js';
import type { GomokuState } from '../index.js';
import { STONES } from '../rows.js';
import { CellList } from './cell-list.js';
import { CELL_COUNT, cellOf, PLACES, ROW_COUNT, ROWS, stepOf } from './cells.js';
import { REACH, reachIn, shapesIn } from './shapes.js';
import { FOUR_AND_MORE, gradedStarOf, gradeIn, LIVE, starIn, THREE } from './stars.js';

const keyRandom = seededRandom(0x5eed);
const KEYS = Int32Array.from({ length: 4 * CELL_COUNT }, () => keyRandom() * 2 ** 32);

/** The bits of a row before its first crossing, so that a stone's neighbours can see their whole windows. */
const MARGIN = 2 * REACH;

/** A tally counts the crossings of each of the three highest grades, in ten bits apiece. */
const tallyShift = (grade: number): number => 10 * (grade - FOUR_AND_MORE);
const tallyOf = (grade: number): number => (grade >= FOUR_AND_MORE ? 1 << tallyShift(grade) : 0);

/** In a cell's two stars, the bits that only a grade of LIVE or above has. */
const LIVE_BITS = 0x10001 * gradeIn(-LIVE);

/** What is kept for each stone put down, so that it can be lifted. */
class Frame {
  cell = 0;
  hash = 0;
  lock = 0;
  blacksTally = 0;
  whitesTally = 0;
  // The lengths of the log and the lists, before the stone.
  logged = 0;
  live = 0;
  blacksThreats = 0;
  whitesThreats = 0;
  next: Frame | null = null;

  constructor(readonly previous: Frame | null) {}
}

/** A board that knows, as stones come and go, what each side would make on every free crossing. */
export class Grid {
  /** The seat to move. */
  side: number;
  readonly free = new Uint8Array(CELL_COUNT);
  /** Every cell where either side has a live star, and some where it no longer has. */
  readonly live = new CellList();
  private readonly blacksThreats = new CellList();
  private readonly whitesThreats = new CellList();
  /** By 2 × row + seat: a bit for each of its stones, and for all that lies beyond the edges. */
  private readonly rows = new Int32Array(2 * ROW_COUNT).fill(-1);
  /** By cell: a byte for each line, as `shapesIn` gives it. */
  private readonly lines = new Int32Array(CELL_COUNT);
  /** By cell: Black's graded star in the low half, and White's in the high. */
  private readonly stars = new Int32Array(CELL_COUNT);
  /** A cell with its former lines and stars, for each change that `lift` may have to take back. */
  private readonly log: Int32Array;
  private logged = 0;
  private frame = new Frame(null);

  constructor(position: GomokuState) {
    const { size, board, last } = position;
    this.side = moverOf(position);
    this.frame.cell = last ? cellOf(last) : 0;
    this.log = new Int32Array(3 * (8 * REACH + 2) * board.length);
    const cells = [...board].map((_, index) => cellOf(crossingAt(index, size)));
    cells.forEach((cell, index) => {
      const owner = STONES.indexOf(board.charAt(index));
      this.free[cell] = Number(owner < 0);
      for (let seat = 0; seat < 2; seat++) if (seat !== owner) this.flip(cell, seat);
    });
    for (const cell of cells) {
      let lines = 0;
      for (let line = 0; line < 4; line++)
        lines |=
          shapesIn(this.around(cell, line, 0) >> REACH, this.around(cell, line, 1) >> REACH) << (8 * line);
      this.change(cell, lines);
    }
    this.regrade();
  }

  /** With `lock`, two independent Zobrist hashes of the stones put down. */
  get hash(): number {
    return this.frame.hash;
  }

  get lock(): number {
    return this.frame.lock;
  }

  /** The cell of the last move, or 0 if it is not known. */
  get last(): number {
    return this.frame.cell;
  }

  get lastButOne(): number {
    return this.frame.previous?.cell ?? 0;
  }

  put(cell: number): void {
    const { lines, side } = this;
    this.pushFrame(cell);
    this.free[cell] = 0;
    this.side ^= 1;
    this.flip(cell, side);
    this.change(cell, 0);
    for (let line = 0; line < 4; line++) {
      const step = stepOf(line);
      const shift = 8 * line;
      let black = this.around(cell, line, 0);
      let white = this.around(cell, line, 1);
      for (let other = cell - REACH * step, left = 2 * REACH; left >= 0; left--, other += step) {
        const before = lines[other] ?? 0;
        const difference = ((before >> shift) & 0xff) ^ shapesIn(black, white);
        if (difference) this.change(other, before ^ (difference << shift));
        black >>= 1;
        white >>= 1;
      }
    }
    this.regrade();
  }

  /** Takes back the last stone. */
  lift(): void {
    const { lines, stars, log, frame } = this;
    if (!frame.previous) throw new Error('No stone has been put down.');
    for (let entry = frame.logged; entry < this.logged; entry += 3) {
      const cell = log[entry] ?? 0;
      lines[cell] = log[entry + 1] ?? 0;
      stars[cell] = log[entry + 2] ?? 0;
    }
    this.logged = frame.logged;
    this.live.cutTo(frame.live);
    this.blacksThreats.cutTo(frame.blacksThreats);
    this.whitesThreats.cutTo(frame.whitesThreats);
    this.free[frame.cell] = 1;
    this.side ^= 1;
    this.flip(frame.cell, this.side);
    this.frame = frame.previous;
  }

  starAt(cell: number, seat: number): number {
    return starIn((this.stars[cell] ?? 0) >> (16 * seat));
  }

  gradeAt(cell: number, seat: number): number {
    return gradeIn((this.stars[cell] ?? 0) >> (16 * seat));
  }

  isLive(cell: number): boolean {
    return ((this.stars[cell] ?? 0) & LIVE_BITS) !== 0;
  }

  shapeAt(cell: number, line: number, seat: number): number {
    return ((this.lines[cell] ?? 0) >> (8 * line + 4 * seat)) & 0xf;
  }

  /** A byte for each line: the seat's shape in the high four bits, and the other side's in the low. */
  linesFor(cell: number, seat: number): number {
    const lines = this.lines[cell] ?? 0;
    return seat ? lines : ((lines & 0x0f0f0f0f) << 4) | ((lines >> 4) & 0x0f0f0f0f);
  }

  /** What `seat`'s grade would be some steps along a line from `cell`, once the mover had played on `cell`. */
  gradeAfter(cell: number, line: number, steps: number, seat: number): number {
    const black = this.around(cell, line, 0) | ((this.side ^ 1) << MARGIN);
    const white = this.around(cell, line, 1) | (this.side << MARGIN);
    const shapes = shapesIn(black >> (REACH + steps), white >> (REACH + steps));
    const others = (this.lines[cell + steps * stepOf(line)] ?? 0) & ~(0xff << (8 * line));
    return gradeIn(gradedStarOf(others | (shapes << (8 * line)), seat));
  }

  /** The bits of the window about `cell` that neither the other side's stones nor the edge cut off from it. */
  reachOf(cell: number, line: number, seat: number): number {
    return reachIn(this.around(cell, line, seat ^ 1) >> REACH);
  }

  /** At how many crossings `seat` has that grade, which is FOUR_AND_MORE or above. */
  count(seat: number, grade: number): number {
    return ((seat ? this.frame.whitesTally : this.frame.blacksTally) >> tallyShift(grade)) & 0x3ff;
  }

  /** Every cell where `seat` can make a threat, and some where it no longer can. */
  threatsOf(seat: number): CellList {
    return seat ? this.whitesThreats : this.blacksThreats;
  }

  /** A cell where `seat` has that grade, which is THREE or above; or 0. */
  find(seat: number, grade: number): number {
    const threats = this.threatsOf(seat);
    for (let index = threats.size - 1; index >= 0; index--)
      if (this.gradeAt(threats.at(index), seat) === grade) return threats.at(index);
    return 0;
  }

  private pushFrame(cell: number): void {
    const { frame: before, side } = this;
    const frame = (this.frame = before.next ??= new Frame(before));
    frame.cell = cell;
    frame.hash = before.hash ^ (KEYS[4 * cell + side] ?? 0);
    frame.lock = before.lock ^ (KEYS[4 * cell + 2 + side] ?? 0);
    frame.blacksTally = before.blacksTally;
    frame.whitesTally = before.whitesTally;
    frame.logged = this.logged;
    frame.live = this.live.size;
    frame.blacksThreats = this.blacksThreats.size;
    frame.whitesThreats = this.whitesThreats.size;
  }

  /** A seat's bits of a row, with `cell` at bit MARGIN. */
  private around(cell: number, line: number, seat: number): number {
    return (this.rows[2 * (ROWS[4 * cell + line] ?? 0) + seat] ?? 0) >> (PLACES[4 * cell + line] ?? 0);
  }

  private flip(cell: number, seat: number): void {
    const { rows } = this;
    for (let index = 4 * cell; index < 4 * cell + 4; index++) {
      const row = 2 * (ROWS[index] ?? 0) + seat;
      rows[row] = (rows[row] ?? 0) ^ (1 << (MARGIN + (PLACES[index] ?? 0)));
    }
  }

  private change(cell: number, lines: number): void {
    const { log, logged } = this;
    log[logged] = cell;
    log[logged + 1] = this.lines[cell] ?? 0;
    log[logged + 2] = this.stars[cell] ?? 0;
    this.logged = logged + 3;
    this.lines[cell] = lines;
  }

  /** Brings the stars, the lists and the tallies up to date with the lines that this frame has changed. */
  private regrade(): void {
    const { log, lines, stars, frame } = this;
    for (let entry = frame.logged; entry < this.logged; entry += 3) {
      const cell = log[entry] ?? 0;
      const before = log[entry + 2] ?? 0;
      const after = gradedStarOf(lines[cell] ?? 0, 0) | (gradedStarOf(lines[cell] ?? 0, 1) << 16);
      stars[cell] = after;
      const black = gradeIn(after);
      const white = gradeIn(after >> 16);
      frame.blacksTally += tallyOf(black) - tallyOf(gradeIn(before));
      frame.whitesTally += tallyOf(white) - tallyOf(gradeIn(before >> 16));
      if (after & LIVE_BITS) this.live.add(cell);
      if (black >= THREE) this.blacksThreats.add(cell);
      if (white >= THREE) this.whitesThreats.add(cell);
    }
  }
}
