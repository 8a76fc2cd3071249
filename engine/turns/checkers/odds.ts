import { fairStartsIn } from '../odds.js';
import type { Side } from '../two-seats.js';
import { DARK_SQUARES, OPENING_BOARD } from './squares.js';
import type { CheckersOptions, MenGiven, Squares } from './types.js';

const MEN_GIVEN: Readonly<Record<MenGiven, number>> = { 'one-man': 1, 'two-men': 2, 'four-men': 4 };
export const FAIR_STARTS = fairStartsIn(MEN_GIVEN);

export const menGivenBy = ({ start }: CheckersOptions, seat: Side): number =>
  start?.odds && start.helped !== seat ? MEN_GIVEN[start.odds] : 0;

/** The men that are given come off the back row, which also opens a way to the crown. */
export function firstBoard(options: CheckersOptions): Squares {
  const emptied = [
    ...DARK_SQUARES.slice(0, menGivenBy(options, 1)),
    ...DARK_SQUARES.slice(DARK_SQUARES.length - menGivenBy(options, 0)),
  ];
  return OPENING_BOARD.map((checker, square) => (emptied.includes(square) ? null : checker));
}
