import { at, range } from '../../core/lists.js';
import { asList, asObject, asOneOf, malformed } from '../../core/parse.js';

const OPERATORS = ['+', '-', '*', '/'] as const;
export type Operator = (typeof OPERATORS)[number];

export const NUMBERS: readonly number[] = range(9).map((index) => index + 1);

/** The squares row by row; null is an empty one. */
export type Cells = readonly (number | null)[];

export interface Line {
  readonly kind: 'row' | 'column';
  /** From 1, as a person counts. */
  readonly number: number;
  readonly squares: readonly number[];
  readonly operators: readonly Operator[];
  readonly total: number;
}

/** It holds no answer: whoever needs one deduces it. */
export interface Grid {
  readonly size: number;
  readonly givens: Cells;
  /** One tile for each blank, in rising order. */
  readonly bank: readonly number[];
  /** The rows, then the columns. */
  readonly lines: readonly Line[];
}

/** Where the rows and then the columns of a grid run. */
export const courses = (size: number): Pick<Line, 'kind' | 'number' | 'squares'>[] =>
  (['row', 'column'] as const).flatMap((kind) =>
    range(size).map((index) => ({
      kind,
      number: index + 1,
      squares: range(size).map((step) => (kind === 'row' ? index * size + step : step * size + index)),
    })),
  );

/** × and ÷ go first, otherwise left to right. A remainder or a running value below zero fails the line. */
export function evaluate(
  numbers: readonly number[],
  operators: readonly Operator[],
): number | 'remainder' | 'negative' {
  let total = 0;
  let sign = 1;
  let term = at(numbers, 0);
  for (let index = 0; index < operators.length; index++) {
    const operator = operators[index];
    const next = at(numbers, index + 1);
    if (operator === '*') term *= next;
    else if (operator === '/') {
      if (term % next !== 0) return 'remainder';
      term /= next;
    } else {
      total += sign * term;
      if (total < 0) return 'negative';
      sign = operator === '+' ? 1 : -1;
      term = next;
    }
  }
  total += sign * term;
  return total < 0 ? 'negative' : total;
}

export const emptyAmong = (squares: readonly number[], cells: Cells): number[] =>
  squares.filter((square) => cells[square] === null);

export const emptySquares = (cells: Cells): number[] => emptyAmong(range(cells.length), cells);

/** What a line comes to, or null while it has an empty square. */
export function valueOf(line: Line, cells: Cells) {
  const numbers = line.squares.flatMap((square) => cells[square] ?? []);
  return numbers.length === line.squares.length ? evaluate(numbers, line.operators) : null;
}

export function lineState(line: Line, cells: Cells): 'open' | 'right' | 'wrong' {
  const value = valueOf(line, cells);
  if (value === null) return 'open';
  return value === line.total ? 'right' : 'wrong';
}

/** How many tiles of each number are still in the bank, by number. Below zero if the cells overdraw it. */
export function tilesLeft({ bank, givens }: Grid, cells: Cells): number[] {
  const left = Array<number>(NUMBERS.length + 1).fill(0);
  for (const tile of bank) left[tile] = at(left, tile) + 1;
  cells.forEach((tile, square) => {
    if (tile !== null && givens[square] === null) left[tile] = at(left, tile) - 1;
  });
  return left;
}

/** For example `{ givens: '4..' + '.2.' + '..9', bank: '113567', lines: ['+-=8', …] }`. */
export const storeGrid = ({ givens, bank, lines }: Grid) => ({
  givens: givens.map((given) => given ?? '.').join(''),
  bank: bank.join(''),
  lines: lines.map(({ operators, total }) => `${operators.join('')}=${total}`),
});

function textLike(value: unknown, what: string, pattern: RegExp): string {
  if (typeof value !== 'string' || !pattern.test(value)) throw malformed(`${what} must match ${pattern}.`);
  return value;
}

export function parseGrid(stored: unknown): Grid {
  const fields = asObject(stored, 'A grid');
  const givens = [...textLike(fields.givens, 'The givens', /^[1-9.]+$/)].map((sign) => Number(sign) || null);
  const size = asOneOf(Math.sqrt(givens.length), 'The side of a grid', [3, 4, 5, 6]);
  const oneTilePerBlank = new RegExp(`^[1-9]{${emptySquares(givens).length}}$`);
  const bank = [...textLike(fields.bank, 'The bank', oneTilePerBlank)].map(Number);
  const equations = asList(fields.lines, 'The lines', 2 * size, 2 * size);
  const lines = courses(size).map((course, index) => {
    const equation = textLike(equations[index], 'A line', new RegExp(`^[-+*/]{${size - 1}}=\\d+$`));
    const operators = [...equation.slice(0, size - 1)].map((sign) => asOneOf(sign, 'A sign', OPERATORS));
    return { ...course, operators, total: Number(equation.slice(size)) };
  });
  return { size, givens, bank, lines };
}
