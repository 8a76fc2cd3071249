import { crossingAt, type Crossing } from '../../crossings.js';
import { DIRECTIONS } from '../rows.js';
import { REACH } from './shapes.js';

// Crossings lie in cells with a margin all round, so that no line needs a test for the edge. Cell 0 stands for none.
export const LARGEST_SIZE = 19;
export const WIDTH = LARGEST_SIZE + REACH + 1;
const ORIGIN = REACH * WIDTH + REACH;
export const CELL_COUNT = 2 * ORIGIN + LARGEST_SIZE * WIDTH;

export const cellOf = ({ x, y }: Crossing): number => ORIGIN + y * WIDTH + x;
export const crossingOf = (cell: number): Crossing => crossingAt(cell - ORIGIN, WIDTH);

const STEPS = Int32Array.from(DIRECTIONS, ([dx, dy]) => dy * WIDTH + dx);

/** From a cell to the next along one of its four lines. */
export const stepOf = (line: number): number => STEPS[line] ?? 0;

/** A row is a whole line of the board, from edge to edge. */
const ROWS_A_LINE = 2 * LARGEST_SIZE;
export const ROW_COUNT = 4 * ROWS_A_LINE;

/** By 4 × cell + line: the row that it lies in, and how far along. */
export const ROWS = new Uint8Array(4 * CELL_COUNT);
export const PLACES = new Uint8Array(4 * CELL_COUNT);
for (let y = 0; y < LARGEST_SIZE; y++)
  for (let x = 0; x < LARGEST_SIZE; x++)
    DIRECTIONS.forEach(([dx, dy], line) => {
      const index = 4 * cellOf({ x, y }) + line;
      ROWS[index] = line * ROWS_A_LINE + ((dx * y - dy * x + ROWS_A_LINE) % ROWS_A_LINE);
      PLACES[index] = dx ? x : y;
    });
