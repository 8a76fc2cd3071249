import { MOVE_SIZE, type Board } from './board.js';

/** How many paths of `depth` plies lead from a position: the standard proof of a move generator. */
export function perft(board: Board, depth: number): number {
  const first = board.top;
  board.generate();
  const end = board.top;
  let leaves = depth === 1 ? (end - first) / MOVE_SIZE : 0;
  for (let move = first; depth > 1 && move < end; move += MOVE_SIZE) {
    board.make(move);
    leaves += perft(board, depth - 1);
    board.unmake(move);
  }
  board.top = first;
  return leaves;
}
