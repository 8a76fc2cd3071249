import type { Board } from '../../../engine/turns/chess/board.js';
import { spoilsOf } from '../../../engine/turns/chess/captures.js';
import { NO_MOVE } from '../../../engine/turns/chess/codes.js';
import { generateMoves, isCheckAfter, isLegal, MAX_MOVES } from '../../../engine/turns/chess/generate.js';
import { gainsAtLeast } from '../../../engine/turns/chess/master/exchange.js';

// A search of checks, captures and one threat. It costs a hundredth of Master's shortest look, and only says where
// Master should look. `need` is the material, in pawns, that the attacker has yet to win.

const MOST_CHECKS = 3;
const MOST_PLIES = 12;
const list = new Int32Array((MOST_PLIES + 1) * MAX_MOVES);

/** Whether the side to move wins `need` by one safe capture. */
export function takesEnough(board: Board, need: number, ply = 0): boolean {
  const inCheck = board.inCheck();
  const start = ply * MAX_MOVES;
  for (let index = start, end = generateMoves(board, list, start, false); index < end; index++) {
    const move = list[index] ?? NO_MOVE;
    if (spoilsOf(board, move) < need || !isLegal(board, move, inCheck)) continue;
    if (gainsAtLeast(board, move, 100 * need - 50)) return true;
  }
  return false;
}

function attackerWins(board: Board, need: number, checks: number, ply: number): boolean {
  if (need <= 0 || takesEnough(board, need, ply)) return true;
  if (checks === 0) return false;
  const inCheck = board.inCheck();
  const start = ply * MAX_MOVES;
  for (let index = start, end = generateMoves(board, list, start, true); index < end; index++) {
    const move = list[index] ?? NO_MOVE;
    if (!isLegal(board, move, inCheck)) continue;
    const left = need - spoilsOf(board, move);
    board.make(move);
    const wins = isCheckAfter(board, move) && defenderLoses(board, left, checks - 1, ply + 1);
    board.unmake(move);
    if (wins) return true;
  }
  return false;
}

function losesAfter(board: Board, move: number, need: number, checks: number, ply: number): boolean {
  const left = move === NO_MOVE ? need : need + spoilsOf(board, move);
  board.make(move);
  const loses = attackerWins(board, left, checks, ply + 1);
  board.unmake(move);
  return loses;
}

/** A defender who is not in check first tries doing nothing, which answers most moves. */
function defenderLoses(board: Board, need: number, checks: number, ply: number): boolean {
  const inCheck = board.inCheck();
  if (!inCheck && !losesAfter(board, NO_MOVE, need, checks, ply)) return false;
  const start = ply * MAX_MOVES;
  for (const quiet of [false, true]) {
    for (let index = start, end = generateMoves(board, list, start, quiet); index < end; index++) {
      const move = list[index] ?? NO_MOVE;
      if (isLegal(board, move, inCheck) && !losesAfter(board, move, need, checks, ply)) return false;
    }
  }
  return true;
}

/** Whether a legal move seems to mate, or to win `need`, by force. */
export function forcesWin(board: Board, move: number, need: number): boolean {
  const spoils = spoilsOf(board, move);
  board.make(move);
  const checks = isCheckAfter(board, move) ? MOST_CHECKS : Number(spoils > 0);
  const wins = defenderLoses(board, need - spoils, checks, 0);
  board.unmake(move);
  return wins;
}
