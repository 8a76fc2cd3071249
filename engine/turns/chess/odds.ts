import { at } from '../../core/lists.js';
import type { FairStart } from '../contract.js';
import { fairStartsIn } from '../odds.js';
import { controlOf, type ClockControl, type TimeControl } from '../time-control.js';
import { bySide, otherSide, type Pair } from '../two-seats.js';
import { readFen, writeFen } from './diagram.js';
import { OPENING_FEN } from './state.js';
import type { ChessOdds, ChessOptions } from './types.js';

/** White's piece that is left off, as in the old game at odds: f2, b1, a1 or d1. */
const PIECES = { pawn: 13, knight: 1, rook: 0, queen: 3 };
/** How many times the time the helped side gets. */
const TIMES = { 'double-time': 2, 'fivefold-time': 5 };

export const FAIR_STARTS: readonly FairStart<ChessOdds>[] = [
  ...fairStartsIn(PIECES),
  ...fairStartsIn(TIMES).map((start) => ({ ...start, needs: 'clock' })),
];

type Start = ChessOptions['start'];

const entryIn = (table: Partial<Record<ChessOdds, number>>, start: Start): number | undefined =>
  start?.odds && table[start.odds];

export function startingFen(start: Start): string {
  const square = entryIn(PIECES, start);
  if (!start?.odds || square === undefined) return start?.fen ?? OPENING_FEN;
  const giver = otherSide(start.helped);
  const diagram = readFen(OPENING_FEN);
  const board = [...diagram.board];
  board[square ^ (56 * giver)] = '.';
  const lostRight = start.odds === 'rook' ? at('Qq', giver) : '';
  return writeFen({ ...diagram, board: board.join(''), castling: diagram.castling.replace(lostRight, '') });
}

export const clocksAtOdds = (clock: TimeControl, start: Start): Pair<ClockControl> =>
  bySide((seat) => controlOf(clock, seat === start?.helped ? entryIn(TIMES, start) : 1));
