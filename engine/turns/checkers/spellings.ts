import type { RuleSetId } from './rule-sets.js';
import { columnOf, DARK_SQUARES, rowOf, squareName } from './squares.js';

/** How a rule set's games are written in PDN. */
export interface Spelling {
  readonly gameType: string;
  readonly capture: string;
  /** Its squares are numbered from 1 to 32, even where games are written in letters. */
  readonly number: (square: number) => number;
  readonly name: (square: number) => string;
}

const fromB8 = (square: number): number => DARK_SQUARES.indexOf(square) + 1;
// A Spanish board is the mirror image of ours, so its square 1, at White's right hand, is our a1.
const fromA1 = (square: number): number => 4 * (7 - rowOf(square)) + (columnOf(square) >> 1) + 1;

export const SPELLINGS: Readonly<Record<RuleSetId, Spelling>> = {
  russian: { gameType: '25', capture: ':', number: fromB8, name: squareName },
  english: { gameType: '21', capture: 'x', number: fromB8, name: (square) => String(fromB8(square)) },
  spanish: { gameType: '24', capture: 'x', number: fromA1, name: (square) => String(fromA1(square)) },
};

/** The dark square of that name or number. */
export const squareWritten = (text: string, rules: RuleSetId): number | undefined =>
  DARK_SQUARES.find(
    (square) => squareName(square) === text || SPELLINGS[rules].number(square) === Number(text),
  );
