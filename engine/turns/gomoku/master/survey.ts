import { lowestBit } from '../../../core/bits.js';
import { LARGEST_SIZE, stepOf } from './cells.js';
import type { Grid } from './grid.js';
import { OPEN_ONE, OPEN_THREE, REACH } from './shapes.js';
import { LIVE, THREE } from './stars.js';
import { linksFrom, MOVING, TURN, WAITING } from './terms.js';

/**
 * Finds the terms of a position: the stars of its live crossings, and their links. A link joins a crossing that makes
 * a threat to another in line with it, where the threat would be answered or could be followed up.
 */
export class Survey {
  /** As `take` left them. */
  readonly terms = new Uint16Array(2 * LARGEST_SIZE ** 2 * (1 + 8 * REACH));

  /** Says how many terms there are. */
  take(grid: Grid): number {
    const { terms } = this;
    const { side, live } = grid;
    let size = 0;
    terms[size++] = TURN;
    for (let index = live.size - 1; index >= 0; index--) {
      const cell = live.at(index);
      if (!grid.isLive(cell)) continue;
      terms[size++] = MOVING + grid.starAt(cell, side);
      terms[size++] = WAITING + grid.starAt(cell, side ^ 1);
    }
    return this.addLinks(grid, 1, this.addLinks(grid, 0, size));
  }

  private addLinks(grid: Grid, seat: number, sizeBefore: number): number {
    const { terms } = this;
    const threats = grid.threatsOf(seat);
    let size = sizeBefore;
    for (let index = threats.size - 1; index >= 0; index--) {
      const cell = threats.at(index);
      const grade = grid.gradeAt(cell, seat);
      if (grade < THREE) continue;
      for (let line = 0; line < 4; line++) {
        const shape = grid.shapeAt(cell, line, seat);
        if (shape < OPEN_ONE) continue;
        const first = linksFrom(seat ^ grid.side, grade, shape);
        const step = stepOf(line);
        const isThreat = shape >= OPEN_THREE;
        for (let left = grid.reachOf(cell, line, seat); left; left &= left - 1) {
          const end = cell + (lowestBit(left) - REACH) * step;
          if (isThreat && grid.shapeAt(end, line, seat) < OPEN_THREE) continue;
          const endGrade = grid.gradeAt(end, isThreat ? seat ^ 1 : seat);
          // It is kept only if the end is live. A branch here could not be foreseen, and costs more.
          terms[size] = first + endGrade;
          size += (LIVE - 1 - endGrade) >>> 31;
        }
      }
    }
    return size;
  }
}
