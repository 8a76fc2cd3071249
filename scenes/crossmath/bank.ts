import type { Cells, Grid } from '../../engine/puzzles/crossmath/grid.js';

/** The square on which each tile of the bank lies; null is the tray. */
export type Whereabouts = readonly (number | null)[];

/**
 * Work names only numbers, but on the sheet two 5s are two things. Tiles that are still right stay put, and
 * an opening goes to a tile just lifted from the grid before one from the top of its pile.
 */
export function locateTiles({ bank, givens }: Grid, cells: Cells, before: Whereabouts): Whereabouts {
  const squares = bank.map((tile, index) => {
    const square = before[index] ?? null;
    return square !== null && cells[square] === tile ? square : null;
  });
  cells.forEach((tile, square) => {
    if (tile === null || givens[square] !== null || squares.includes(square)) return;
    const free = bank.flatMap((number, index) => (number === tile && squares[index] === null ? index : []));
    const chosen = free.find((index) => typeof before[index] === 'number') ?? free.at(-1);
    if (chosen !== undefined) squares[chosen] = square;
  });
  return squares;
}

/** The tiles of one number that lie in the tray, bottom first. */
export const pileOf = ({ bank }: Grid, whereabouts: Whereabouts, tile: number): number[] =>
  bank.flatMap((number, index) => (number === tile && whereabouts[index] === null ? index : []));

export const numbersOf = ({ bank }: Grid): number[] => [...new Set(bank)];
