import { CELL_COUNT, stepOf, WIDTH } from './cells.js';
import type { Grid } from './grid.js';
import { CLOSED_FOUR, REACH } from './shapes.js';
import { FORK, FOUR, FOUR_AND_MORE, GRADE_COUNT, STAR_COUNT } from './stars.js';
import { BEARINGS, BOTH, CALM, FOUR_TO_COME, LINE, MAKES, PRESSED, REPLY, SEQUEL, SPOILS } from './terms.js';

/** A move with this much more merit is twice as likely to be the best. */
export const BIT = 16;
export const TERMS_A_MOVE = 9;

const NEAR = 5;
/** By CELL_COUNT + the difference of two cells. */
const BEARING_OF = new Uint8Array(2 * CELL_COUNT).fill(BEARINGS - 1);
for (let dy = -NEAR; dy <= NEAR; dy++)
  for (let dx = -NEAR; dx <= NEAR; dx++) {
    const [long, short] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
    BEARING_OF[CELL_COUNT + dy * WIDTH + dx] = (long * (long + 1)) / 2 + short;
  }

/** Finds the moves that are worth a look, and the learned terms that say how likely each is to be the best. */
export class Policy {
  /** As `gather` left them. */
  readonly cells = new Int16Array(CELL_COUNT);
  /** As `describe` left them. */
  readonly terms = new Int32Array(TERMS_A_MOVE);
  private pressure = CALM;

  constructor(private readonly grid: Grid) {}

  /**
   * Finds the live crossings, and says how many there are. Against an open three it finds those that meet it, and the
   * mover's own fours. Neither side may have a four already.
   */
  gather(): number {
    const { grid, cells } = this;
    const other = grid.side ^ 1;
    this.pressure = grid.count(other, FOUR_AND_MORE) ? FOUR_TO_COME : CALM;
    if (grid.count(other, FORK)) this.pressure = PRESSED;
    if (this.pressure === PRESSED) return this.gatherAnswers();
    let size = 0;
    for (let index = grid.live.size - 1; index >= 0; index--) {
      const cell = grid.live.at(index);
      if (grid.isLive(cell)) cells[size++] = cell;
    }
    return size;
  }

  /** For a cell that `gather` has just found. */
  describe(cell: number): Int32Array {
    const { grid, terms, pressure } = this;
    const { side } = grid;
    const ownGrade = grid.gradeAt(cell, side);
    const otherGrade = grid.gradeAt(cell, side ^ 1);
    const reply = pressure * BEARINGS + (BEARING_OF[CELL_COUNT + cell - grid.last] ?? 0);
    const sequel = pressure * BEARINGS + (BEARING_OF[CELL_COUNT + cell - grid.lastButOne] ?? 0);
    terms[0] = MAKES + pressure * STAR_COUNT + grid.starAt(cell, side);
    terms[1] = SPOILS + pressure * STAR_COUNT + grid.starAt(cell, side ^ 1);
    terms[2] = BOTH + (pressure * GRADE_COUNT + ownGrade) * GRADE_COUNT + otherGrade;
    terms[3] = REPLY + reply * GRADE_COUNT + otherGrade;
    terms[4] = SEQUEL + sequel * GRADE_COUNT + ownGrade;
    const lines = grid.linesFor(cell, side);
    for (let line = 0; line < 4; line++)
      terms[5 + line] = LINE + (pressure << 8) + ((lines >> (8 * line)) & 0xff);
    return terms;
  }

  private gatherAnswers(): number {
    const { grid, cells } = this;
    const { side } = grid;
    const own = grid.threatsOf(side);
    const others = grid.threatsOf(side ^ 1);
    let size = 0;
    for (let index = own.size - 1; index >= 0; index--) {
      const cell = own.at(index);
      if (grid.gradeAt(cell, side) >= FOUR) cells[size++] = cell;
    }
    // A stone can spoil a four only from where the other side could have made one.
    for (let index = others.size - 1; index >= 0; index--) {
      const cell = others.at(index);
      const isNew = grid.gradeAt(cell, side ^ 1) >= FOUR && grid.gradeAt(cell, side) < FOUR;
      if (isNew && this.forksSpoiltBy(cell) === grid.count(side ^ 1, FORK)) cells[size++] = cell;
    }
    return size;
  }

  private forksSpoiltBy(cell: number): number {
    const { grid } = this;
    const other = grid.side ^ 1;
    let spoilt = 0;
    for (let line = 0; line < 4; line++) {
      if (grid.shapeAt(cell, line, other) < CLOSED_FOUR) continue;
      for (let steps = -REACH; steps <= REACH; steps++) {
        if (steps === 0 || grid.gradeAt(cell + steps * stepOf(line), other) !== FORK) continue;
        if (grid.gradeAfter(cell, line, steps, other) < FORK) spoilt++;
      }
    }
    return spoilt + Number(grid.gradeAt(cell, other) === FORK);
  }
}
