import { at } from '../../core/lists.js';
import type { FairStart } from '../contract.js';
import { fairStartsIn, type Odds } from '../odds.js';
import { controlOf, type ClockControl, type TimeControl } from '../time-control.js';
import { bySide, otherSide, type Pair } from '../two-seats.js';
import { readFen, writeFen } from './diagram.js';
import { OPENING_FEN } from './state.js';
import type { ChessOdds } from './types.js';

/** White's piece that is left off, as in the old game at odds: f2, b1, a1 or d1. */
const PIECES = { pawn: 13, knight: 1, rook: 0, queen: 3 };
/** How many times the time the helped side gets. */
const TIMES = { 'double-time': 2, 'fivefold-time': 5 };

export const FAIR_STARTS: readonly FairStart<ChessOdds>[] = [
  ...fairStartsIn(PIECES),
  ...fairStartsIn(TIMES).map((start) => ({ ...start, needs: 'clock' })),
];

const entryIn = (table: Partial<Record<ChessOdds, number>>, start?: Odds<ChessOdds>): number | undefined =>
  start && table[start.odds];

export function startingFen(start?: Odds<ChessOdds>): string {
  const square = entryIn(PIECES, start);
  if (!start || square === undefined) return OPENING_FEN;
  const giver = otherSide(start.helped);
  const diagram = readFen(OPENING_FEN);
  const board = [...diagram.board];
  board[square ^ (56 * giver)] = '.';
  const lostRight = start.odds === 'rook' ? at('Qq', giver) : '';
  return writeFen({ ...diagram, board: board.join(''), castling: diagram.castling.replace(lostRight, '') });
}

export const clocksAtOdds = (clock: TimeControl, start?: Odds<ChessOdds>): Pair<ClockControl> =>
  bySide((seat) => controlOf(clock, seat === start?.helped ? entryIn(TIMES, start) : 1));
