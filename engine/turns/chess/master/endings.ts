import type { Board } from '../board.js';
import { BISHOP, BLACK, fileOf, kindOf, PAWN, shadeOf, squareAt, WHITE } from '../codes.js';
import { kingSteps } from '../distances.js';
import { canForceMate, forceOf, worthOf } from '../evaluate.js';

export const FULL_PROMISE = 16;

/** The side that can mate a bare king by force, or -1. */
export function hunterOn(board: Board): number {
  const hunter = board.menOf(WHITE) === 1 ? BLACK : board.menOf(BLACK) === 1 ? WHITE : -1;
  return hunter >= 0 && canForceMate(board, hunter, forceOf(board, hunter)) ? hunter : -1;
}

function bishopsShade(board: Board, side: number): number {
  let slot = board.firstSlot(side);
  while (kindOf(board.pieceAt(board.squareIn(slot))) !== BISHOP) slot++;
  return shadeOf(board.squareIn(slot));
}

const hasOnlyBishop = (board: Board, side: number): boolean =>
  board.count(side, BISHOP) === 1 && forceOf(board, side) === worthOf(BISHOP);

/** Pawns of one edge file cannot drive a king from their corner, unless a bishop of its colour helps. */
function isCornerHeld(board: Board, leader: number): boolean {
  let files = 0;
  for (let slot = board.firstSlot(leader), end = board.slotsEnd(leader); slot < end; slot++) {
    const square = board.squareIn(slot);
    if (kindOf(board.pieceAt(square)) === PAWN) files |= 1 << fileOf(square);
  }
  if (files !== 0x01 && files !== 0x80) return false;
  const corner = squareAt(files === 0x01 ? 0 : 7, 7 * (leader ^ 1));
  if (kingSteps(board.kingOf(leader ^ 1), corner) > 1) return false;
  return (
    forceOf(board, leader) === 0 ||
    (hasOnlyBishop(board, leader) && bishopsShade(board, leader) !== shadeOf(corner))
  );
}

/** How much of its lead a side can hope to turn into a win, out of `FULL_PROMISE`. */
export function promiseOf(board: Board, leader: number): number {
  const force = forceOf(board, leader);
  const enemyForce = forceOf(board, leader ^ 1);
  const pawns = board.count(leader, PAWN);
  const isClose = force - enemyForce <= worthOf(BISHOP);
  if (pawns === 0) return !canForceMate(board, leader, force) ? 0 : isClose ? 2 : FULL_PROMISE;
  if (force <= worthOf(BISHOP)) {
    if (isCornerHeld(board, leader)) return 0;
    const areBishopsAlone = hasOnlyBishop(board, WHITE) && hasOnlyBishop(board, BLACK);
    if (areBishopsAlone && bishopsShade(board, WHITE) !== bishopsShade(board, BLACK)) return 5 + pawns;
  }
  // A piece can be given for the last pawns.
  return isClose && enemyForce > 0 ? Math.min(FULL_PROMISE, 8 + 2 * pawns) : FULL_PROMISE;
}
