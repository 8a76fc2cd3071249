import { at } from '../../core/lists.js';
import { emptyAmong, emptySquares, evaluate, NUMBERS, tilesLeft } from './grid.js';
import type { Cells, Grid, Line } from './grid.js';

// The solver reasons as a player would and never tries a tile to see what follows.

/** A line and every way to finish it from the bank: a tile for each of its `blanks`. */
export interface OpenLine {
  readonly line: Line;
  readonly blanks: readonly number[];
  readonly ways: readonly (readonly number[])[];
}

/** `last`: no other number suits the square. `home`: the number suits only as many squares as it has tiles. */
export interface Forced {
  readonly square: number;
  readonly tile: number;
  readonly rule: 'last' | 'home';
}

/** The numbers that may still go on each empty square, as bits. */
type Candidates = Map<number, number>;

const bit = (tile: number): number => 1 << tile;
const tilesIn = (bits: number): number[] => NUMBERS.filter((tile) => bits & bit(tile));

function waysToFinish(line: Line, cells: Cells, bank: readonly number[]): number[][] {
  const numbers = line.squares.map((square) => cells[square] ?? 0);
  const gaps = numbers.flatMap((number, index) => (number === 0 ? index : []));
  const left = [...bank];
  const ways: number[][] = [];
  const fill = (depth: number): void => {
    const gap = gaps[depth];
    if (gap === undefined) {
      if (evaluate(numbers, line.operators) === line.total)
        ways.push(gaps.map((index) => at(numbers, index)));
      return;
    }
    for (const tile of NUMBERS) {
      const count = at(left, tile);
      if (count === 0) continue;
      numbers[gap] = tile;
      left[tile] = count - 1;
      fill(depth + 1);
      left[tile] = count;
    }
  };
  fill(0);
  return ways;
}

/** The unfinished lines with at most `reach` blanks. */
export function openLines(grid: Grid, cells: Cells, reach: number): OpenLine[] {
  const left = tilesLeft(grid, cells);
  return grid.lines.flatMap((line) => {
    const blanks = emptyAmong(line.squares, cells);
    if (blanks.length === 0 || blanks.length > reach) return [];
    return { line, blanks, ways: waysToFinish(line, cells, left) };
  });
}

/** Strikes out candidates that finish none of a line's ways, until the lines agree. */
function narrow(candidates: Candidates, lines: readonly OpenLine[]): void {
  const allowed = (square: number): number => candidates.get(square) ?? 0;
  for (let changed = true; changed;) {
    changed = false;
    for (const { blanks, ways } of lines) {
      const live = ways.filter((way) => way.every((tile, index) => allowed(at(blanks, index)) & bit(tile)));
      for (const [index, square] of blanks.entries()) {
        const supported = live.reduce((bits, way) => bits | bit(at(way, index)), 0);
        changed ||= supported !== allowed(square);
        candidates.set(square, supported);
      }
    }
  }
}

/** The tiles that the bank and these lines force. */
export function forcedBy(grid: Grid, cells: Cells, lines: readonly OpenLine[]): Forced[] {
  const left = tilesLeft(grid, cells);
  const inBank = NUMBERS.filter((tile) => at(left, tile) > 0);
  const everyTile = inBank.reduce((bits, tile) => bits | bit(tile), 0);
  const candidates: Candidates = new Map(emptySquares(cells).map((square) => [square, everyTile]));
  narrow(candidates, lines);

  const squares = [...candidates];
  const lasts = squares.flatMap(([square, bits]): Forced[] => {
    const tiles = tilesIn(bits);
    return tiles.length === 1 ? [{ square, tile: at(tiles, 0), rule: 'last' }] : [];
  });
  const homes = inBank.flatMap((tile): Forced[] => {
    const suited = squares.filter(([, bits]) => bits & bit(tile));
    return suited.length === left[tile] ? suited.map(([square]) => ({ square, tile, rule: 'home' })) : [];
  });
  return [...lasts, ...homes];
}

/** How hard a line with this many blanks is to hold in the head. */
export const strain = (blanks: number): number => 3 ** (blanks - 1);

export interface Deduction {
  readonly cells: Cells;
  /** Grows with the rounds needed, with their reach, and with how few tiles each of them offers. */
  readonly effort: number;
}

/** The finished grid, or null if deduction within `reach` gets stuck. */
export function deduce(grid: Grid, reach: number): Deduction | null {
  const cells = [...grid.givens];
  let effort = 0;
  for (let needed = 1; cells.includes(null);) {
    if (needed > reach) return null;
    const forced = forcedBy(grid, cells, openLines(grid, cells, needed));
    for (const { square, tile } of forced) cells[square] = tile;
    if (forced.length > 0) effort += strain(needed) * (1 + 1 / forced.length);
    needed = forced.length > 0 ? 1 : needed + 1;
  }
  return { cells, effort };
}
