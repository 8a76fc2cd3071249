import { MOVE_SIZE, type Board } from '../../../engine/turns/checkers/board.js';

// A search of one free move, and then only of moves that compel a capture. It costs a hundredth of Master's shortest
// look, and only says where Master should look. `need` is the material, in men, that the attacker has yet to win.

const CROWN = 1.5;
const MOST_MOVES = 5;

export const spoilsOf = (board: Board, move: number): number =>
  board.taken(move) + (board.crowns(move) ? CROWN : 0);

function attackerWins(board: Board, need: number, moves: number): boolean {
  const first = board.top;
  const mustTake = board.generateCaptures();
  if (!mustTake && need <= 0) return true;
  if (!mustTake && moves > 0) board.generateSteps();
  let wins = false;
  for (let move = first, end = board.top; move < end && !wins; move += MOVE_SIZE)
    wins = winsBy(board, move, need, moves - 1, false);
  board.top = first;
  return wins;
}

function winsBy(board: Board, move: number, need: number, moves: number, isFree: boolean): boolean {
  const left = need - spoilsOf(board, move);
  const first = board.top;
  board.make(move);
  const mustTake = board.generateCaptures();
  if (!mustTake && isFree) board.generateSteps();
  let wins = mustTake || isFree || left <= 0 || !board.canStep();
  for (let reply = first, end = board.top; reply < end && wins; reply += MOVE_SIZE) {
    board.make(reply);
    wins = attackerWins(board, left + spoilsOf(board, reply), mustTake ? moves : 1);
    board.unmake(reply);
  }
  board.top = first;
  board.unmake(move);
  return wins;
}

/** Whether a legal move seems to win `need`, or the game, by force. */
export const forcesWin = (board: Board, move: number, need: number): boolean =>
  winsBy(board, move, need, MOST_MOVES, true);
