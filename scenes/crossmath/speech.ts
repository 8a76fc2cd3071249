import { at } from '../../engine/core/lists.js';
import {
  emptyAmong,
  emptySquares,
  lineState,
  tilesLeft,
  valueOf,
} from '../../engine/puzzles/crossmath/grid.js';
import type { Cells, Grid, Line, Operator } from '../../engine/puzzles/crossmath/grid.js';
import type { Hint } from '../../engine/puzzles/crossmath/hint.js';
import { wrongLines, type Tiles } from '../../engine/puzzles/crossmath/rules.js';
import type { Note } from '../puzzles/puzzle-scene.js';
import type { StageServices, Words } from '../stage/services.js';

const SIGN_NAMES: Readonly<Record<Operator, string>> = {
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  '/': 'over',
};
/** A longer list would not fit the note, and the lines are lit anyway. */
const MOST_LINES_NAMED = 4;

export const placeOf = ({ size }: Grid, square: number) => ({
  row: Math.floor(square / size) + 1,
  column: (square % size) + 1,
});

function readLine(t: Words, line: Line, cells: Cells): string {
  const terms = line.squares.flatMap((square, index) => {
    const sign = line.operators[index];
    return [cells[square] ?? t('square.gap'), ...(sign ? [t(`signs.${SIGN_NAMES[sign]}`)] : [])];
  });
  const equation = t(`square.${line.kind}`, { terms: terms.join(' '), total: line.total });
  return lineState(line, cells) === 'right' ? t('square.holds', { equation }) : equation;
}

/** What lies on a square, then both its equations. */
export function squareLabel(t: Words, grid: Grid, { cells, hinted }: Tiles, square: number): string {
  const tile = at(cells, square);
  const laid = hinted.includes(square) ? 'hinted' : 'laid';
  const content = tile === null ? 'empty' : grid.givens[square] === null ? laid : 'given';
  const lines = grid.lines.filter(({ squares }) => squares.includes(square));
  const opening = t(`square.${content}`, { ...placeOf(grid, square), tile: tile ?? '' });
  return [opening, ...lines.map((line) => readLine(t, line, cells))].join('. ');
}

function reasonFor(hint: Extract<Hint, { kind: 'lay' }>, grid: Grid, cells: Cells): string {
  const [first, second] = hint.lines;
  if (!first) return 'onlyNumber';
  if (hint.rule === 'home') return tilesLeft(grid, cells)[hint.tile] === 1 ? 'home' : 'homes';
  if (second) return 'together';
  return emptyAmong(first.squares, cells).length === 1 ? 'completes' : 'everyWay';
}

/** `cells` are those that the hint was asked about. */
export function hintText(
  { t, language }: Pick<StageServices, 't' | 'language'>,
  grid: Grid,
  cells: Cells,
  hint: Hint,
): string {
  if (hint.kind === 'misplaced')
    return t('hints.misplaced', { tile: hint.tile, ...placeOf(grid, hint.square) });
  const names = hint.lines.map(({ kind, number }) => t(`hints.${kind}`, { number }));
  const lines =
    names.length > MOST_LINES_NAMED ? t('hints.litLines') : new Intl.ListFormat(language).format(names);
  return t(`hints.${reasonFor(hint, grid, cells)}`, { tile: hint.tile, lines });
}

function faultOf(t: Words, line: Line, cells: Cells): string {
  const value = valueOf(line, cells);
  const values = {
    line: t(`check.${line.kind}`, { number: line.number }),
    total: line.total,
    value: value ?? '',
  };
  return t(typeof value === 'string' ? `check.${value}` : 'check.differs', values);
}

/** Wrong full lines, told apart from squares that are merely empty. */
export function checkNote(t: Words, grid: Grid, cells: Cells): Note {
  const [wrong, ...others] = wrongLines(grid, cells);
  const empty = emptySquares(cells).length;
  const anyFull = grid.lines.some((line) => lineState(line, cells) !== 'open');
  const sentences = [
    wrong ? faultOf(t, wrong, cells) : t(anyFull ? 'check.fine' : 'check.noneFull'),
    others.length > 0 && t('check.others', { count: others.length }),
    empty > 0 && t('check.empty', { count: empty }),
  ];
  return { text: sentences.filter(Boolean).join(' '), tone: wrong ? 'bad' : anyFull ? 'good' : 'plain' };
}
