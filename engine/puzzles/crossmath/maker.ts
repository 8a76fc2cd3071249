import { at, range } from '../../core/lists.js';
import { pick, shuffled, type Random } from '../../core/random.js';
import type { PuzzleMaker } from '../maker.js';
import { findSolutions } from './count.js';
import { deduce } from './deduce.js';
import { courses, emptyAmong, evaluate, NUMBERS, storeGrid } from './grid.js';
import type { Grid, Line, Operator } from './grid.js';
import { GENTLE_LEVEL, LEVELS, MAX_REACH, type CrossmathLevel } from './levels.js';
import { crossmath } from './rules.js';

const SIGN_DRAWS = 40;

function levelNamed(id: string): CrossmathLevel {
  const level = [...LEVELS, GENTLE_LEVEL].find((each) => each.id === id);
  if (!level) throw new Error(`Crossmath has no level ${id}.`);
  return level;
}

/** Multiplying or dividing by 1 asks nothing of the player. */
const idles = (numbers: readonly number[], operators: readonly Operator[]): boolean =>
  operators.some(
    (sign, index) =>
      (sign === '*' && numbers[index] === 1) || ('*/'.includes(sign) && numbers[index + 1] === 1),
  );

function drawSigns(level: CrossmathLevel, numbers: readonly number[], random: Random) {
  const fitting = range(SIGN_DRAWS).flatMap(() => {
    const operators = range(level.size - 1).map(() => pick(random, level.operators));
    const total = evaluate(numbers, operators);
    const fits = typeof total === 'number' && total > 0 && total <= level.maxTotal;
    return fits && !idles(numbers, operators) ? { operators, total } : [];
  });
  // Few numbers divide, so chance alone would make ÷ a rarity.
  const dividing = random() < 0.5 ? fitting.find(({ operators }) => operators.includes('/')) : undefined;
  return dividing ?? fitting[0];
}

function withBlank(grid: Grid, square: number): Grid {
  return {
    ...grid,
    givens: grid.givens.map((given, index) => (index === square ? null : given)),
    bank: [...grid.bank, grid.givens[square] ?? []].flat().sort((first, second) => first - second),
  };
}

function makeGrid(level: CrossmathLevel, random: Random): Grid | null {
  const { size } = level;
  const answer = range(size * size).map(() => pick(random, NUMBERS));
  const lines: Line[] = [];
  for (const course of courses(size)) {
    const signs = drawSigns(
      level,
      course.squares.map((square) => at(answer, square)),
      random,
    );
    if (!signs) return null;
    lines.push({ ...course, ...signs });
  }
  let grid: Grid = { size, givens: answer, bank: [], lines };
  for (const square of shuffled(random, range(answer.length))) {
    const barer = withBlank(grid, square);
    if (deduce(barer, level.reach)) grid = barer;
    if (grid.bank.length === level.blanks) return grid;
  }
  return null;
}

function faultsOf(level: CrossmathLevel, grid: Grid): string[] {
  const signs = new Set(grid.lines.flatMap(({ operators }) => operators));
  const deduced = deduce(grid, level.reach);
  const demands: [met: boolean, fault: string][] = [
    [grid.size === level.size, 'The grid is the wrong size.'],
    [grid.bank.length === level.blanks, 'It has the wrong number of blanks.'],
    [grid.bank.every((tile, index) => tile >= (grid.bank[index - 1] ?? 0)), 'The bank is not sorted.'],
    [
      [...signs].sort().join() === [...level.operators].sort().join(),
      'Its signs are not those of the level.',
    ],
    [grid.lines.every(({ total }) => total <= level.maxTotal), 'A total is too large.'],
    [grid.lines.every(({ squares }) => emptyAmong(squares, grid.givens).length > 0), 'A line has no blank.'],
    [deduced !== null, 'It needs a guess.'],
    [deduce(grid, level.reach - 1) === null, 'It falls to a shorter reach.'],
  ];
  const faults = demands.flatMap(([met, fault]) => (met ? [] : fault));
  if (faults.length > 0) return faults;
  const solutions = findSolutions(grid, 2);
  const agreed = solutions.length === 1 && at(solutions, 0).join() === deduced?.cells.join();
  return agreed ? [] : ['The count does not find the deduced solution alone.'];
}

export const crossmathMaker: PuzzleMaker<Grid> = {
  game: crossmath,
  make(level, random) {
    const grid = makeGrid(levelNamed(level), random);
    return grid && storeGrid(grid);
  },
  faults: (level, grid) => faultsOf(levelNamed(level), grid),
  // The same equations in any order or direction, whichever squares are blank.
  fingerprint: (grid) => storeGrid(grid).lines.sort().join(),
  difficulty: (grid) => deduce(grid, MAX_REACH)?.effort ?? Infinity,
};
