import type { Board } from './board.js';
import {
  CASTLE,
  DOUBLE_STEP,
  EMPTY,
  EN_PASSANT,
  forwardFor,
  fromOf,
  isOnBoard,
  kindOf,
  KNIGHT,
  longRight,
  moveOf,
  NO_MOVE,
  PAWN,
  promoting,
  QUEEN,
  rankFor,
  shortRight,
  sideOf,
  toOf,
} from './codes.js';
import { bearsOn, directionOf, firstStepOf, slides, STEPS, stepsEndOf } from './lines.js';

/** More than any position has. */
export const MAX_MOVES = 256;

/**
 * Writes the mover's moves into `list` from `start`, and returns where they end. Some may leave the king in
 * check: ask `isLegal`. Without `quiet`, only captures and promotions are listed.
 */
export function generateMoves(board: Board, list: Int32Array, start: number, quiet: boolean): number {
  const { side } = board;
  let end = start;
  for (let slot = board.firstSlot(side), slotsEnd = board.slotsEnd(side); slot < slotsEnd; slot++) {
    const from = board.squareIn(slot);
    const kind = kindOf(board.pieceAt(from));
    if (kind === PAWN) {
      end = addPawnMoves(board, from, list, end, quiet);
      continue;
    }
    const goesOn = slides(kind);
    for (let index = firstStepOf(kind), stepsEnd = stepsEndOf(kind); index < stepsEnd; index++) {
      const step = STEPS[index] ?? 0;
      for (let to = from + step; isOnBoard(to); to += step) {
        const met = board.pieceAt(to);
        if (met === EMPTY ? quiet : sideOf(met) !== side) list[end++] = moveOf(from, to);
        if (met !== EMPTY || !goesOn) break;
      }
    }
  }
  if (!quiet) return end;
  const king = board.kingOf(side);
  if (board.castling & shortRight(side) && board.isClearBetween(king, king + 3)) {
    list[end++] = moveOf(king, king + 2) | CASTLE;
  }
  if (board.castling & longRight(side) && board.isClearBetween(king, king - 4)) {
    list[end++] = moveOf(king, king - 2) | CASTLE;
  }
  return end;
}

function addPawnMoves(board: Board, from: number, list: Int32Array, start: number, quiet: boolean): number {
  const { side } = board;
  const ahead = from + forwardFor(side);
  const rank = rankFor(side, from);
  const promotes = rank === 6;
  let end = start;
  for (let to = ahead - 1; to <= ahead + 1; to += 2) {
    if (!isOnBoard(to)) continue;
    const met = board.pieceAt(to);
    if (met !== EMPTY && sideOf(met) !== side) end = addPawnMove(moveOf(from, to), promotes, list, end);
    else if (to === board.enPassant) list[end++] = moveOf(from, to) | EN_PASSANT;
  }
  if (board.pieceAt(ahead) !== EMPTY || !(quiet || promotes)) return end;
  end = addPawnMove(moveOf(from, ahead), promotes, list, end);
  const beyond = ahead + forwardFor(side);
  if (rank === 1 && board.pieceAt(beyond) === EMPTY) list[end++] = moveOf(from, beyond) | DOUBLE_STEP;
  return end;
}

function addPawnMove(move: number, promotes: boolean, list: Int32Array, start: number): number {
  let end = start;
  if (promotes) for (let kind = QUEEN; kind >= KNIGHT; kind--) list[end++] = promoting(move, kind);
  else list[end++] = move;
  return end;
}

/** A check is met only by taking a knight, or on an open line from the king. */
const mayParry = (board: Board, king: number, to: number): boolean =>
  directionOf(king, to) === 0 ? kindOf(board.pieceAt(to)) === KNIGHT : board.isClearBetween(king, to);

/** Whether a generated move keeps the king safe. `inCheck` is the board's, asked once for all its moves. */
export function isLegal(board: Board, move: number, inCheck: boolean): boolean {
  const from = fromOf(move);
  const to = toOf(move);
  const { side } = board;
  const king = board.kingOf(side);
  if (move & CASTLE && (inCheck || board.isAttacked((from + to) >> 1, side ^ 1))) return false;
  if (move & EN_PASSANT) return board.isSafeAfter(move);
  if (inCheck) return (from === king || mayParry(board, king, to)) && board.isSafeAfter(move);
  if (from === king) return !board.isAttacked(to, side ^ 1);

  // Anything else is illegal only if it steps off a line on which it shields the king.
  return directionOf(king, from) === directionOf(king, to) || !isOpenThrough(board, king, from);
}

/** Whether the king would be attacked along its line through `gap`, were that square empty. */
function isOpenThrough(board: Board, king: number, gap: number): boolean {
  const step = directionOf(king, gap);
  if (step === 0 || !board.isClearBetween(king, gap)) return false;
  let beyond = gap + step;
  while (isOnBoard(beyond) && board.pieceAt(beyond) === EMPTY) beyond += step;
  if (!isOnBoard(beyond)) return false;
  const piece = board.pieceAt(beyond);
  return sideOf(piece) !== board.side && bearsOn(piece, beyond, king);
}

/** The same as `board.inCheck()` but quicker, given the move that was just made. */
export function isCheckAfter(board: Board, move: number): boolean {
  if (move === NO_MOVE || move & (CASTLE | EN_PASSANT)) return board.inCheck();
  const king = board.kingOf(board.side);
  const to = toOf(move);
  return board.attacks(board.pieceAt(to), to, king) || isOpenThrough(board, king, fromOf(move));
}

const scratch = new Int32Array(MAX_MOVES);

/** Every move that the pieces could make, were the king's safety no concern. */
export const candidatesOf = (board: Board): number[] =>
  Array.from(scratch.subarray(0, generateMoves(board, scratch, 0, true)));

/** Whether `candidatesOf` has the move, found without listing them all. */
export function isCandidate(board: Board, move: number): boolean {
  const from = fromOf(move);
  const to = toOf(move);
  const piece = board.pieceAt(from);
  if (piece === EMPTY || sideOf(piece) !== board.side) return false;
  if (kindOf(piece) === PAWN || move !== moveOf(from, to)) {
    let end =
      kindOf(piece) === PAWN
        ? addPawnMoves(board, from, scratch, 0, true)
        : generateMoves(board, scratch, 0, true);
    while (end > 0 && scratch[end - 1] !== move) end--;
    return end > 0;
  }
  const met = board.pieceAt(to);
  return (met === EMPTY || sideOf(met) !== board.side) && board.attacks(piece, from, to);
}

export function legalMovesOf(board: Board): number[] {
  const inCheck = board.inCheck();
  return candidatesOf(board).filter((move) => isLegal(board, move, inCheck));
}

/** The number of ways to play `depth` plies, which is how move generators are compared. */
export function perft(board: Board, depth: number, list = new Int32Array(depth * MAX_MOVES)): number {
  if (depth === 0) return 1;
  const start = (depth - 1) * MAX_MOVES;
  const inCheck = board.inCheck();
  let nodes = 0;
  for (let index = start, end = generateMoves(board, list, start, true); index < end; index++) {
    const move = list[index] ?? 0;
    if (!isLegal(board, move, inCheck)) continue;
    board.make(move);
    nodes += perft(board, depth - 1, list);
    board.unmake(move);
  }
  return nodes;
}
