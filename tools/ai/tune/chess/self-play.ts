import { pick, seededRandom } from '../../../../engine/core/random.js';
import type { Board } from '../../../../engine/turns/chess/board.js';
import { WHITE } from '../../../../engine/turns/chess/codes.js';
import { boardOf, diagramOf, readFen } from '../../../../engine/turns/chess/diagram.js';
import { legalMovesOf } from '../../../../engine/turns/chess/generate.js';
import { deepen } from '../../../../engine/turns/chess/master/deepen.js';
import type { Memory } from '../../../../engine/turns/chess/master/memory.js';
import { Search } from '../../../../engine/turns/chess/master/search.js';
import { isDeadPosition } from '../../../../engine/turns/chess/material.js';
import { OPENING_FEN } from '../../../../engine/turns/chess/state.js';
import type { Pair } from '../../../../engine/turns/two-seats.js';

const RANDOM_PLIES = 6;
// To save time, a game is called won at this lead, and drawn once it has stood still or, late on, stayed level.
const DECISIVE = 800;
const STILL_PLIES = 40;
const LEVEL = { lead: 20, plies: 16, fromPly: 71 };

export interface Game {
  readonly moves: readonly number[];
  /** What the search expected for White at each move after the random opening. */
  readonly scores: readonly number[];
  /** For White, from 0 to 1. */
  readonly result: number;
}

export const openingBoard = (): Board => boardOf(readFen(OPENING_FEN));

/** A new board, since one remembers only so many moves. */
export function boardAfter(board: Board, move: number): Board {
  board.make(move);
  return boardOf(diagramOf(board, 0));
}

const isDrawn = (board: Board, seen: readonly number[]): boolean =>
  isDeadPosition(board) ||
  board.quietPlies >= STILL_PLIES ||
  seen.filter((key) => key === board.key).length >= 2;

/** One game from a random opening. The memories, White's and Black's, bring their weights. */
export function playItself(memories: Pair<Memory>, seed: number, enoughNodes: number): Game {
  const random = seededRandom(seed);
  const moves: number[] = [];
  const scores: number[] = [];
  let board = openingBoard();
  let seen: number[] = [];
  let levelPlies = 0;
  for (let ply = 0; ; ply++) {
    const isWhite = board.side === WHITE;
    const legal = legalMovesOf(board);
    if (legal.length === 0 && board.inCheck()) return { moves, scores, result: isWhite ? 0 : 1 };
    if (legal.length === 0 || levelPlies >= LEVEL.plies || isDrawn(board, seen))
      return { moves, scores, result: 0.5 };
    let move = pick(random, legal);
    if (ply >= RANDOM_PLIES + (seed & 1)) {
      const search = new Search(board, seen, memories[isWhite ? 0 : 1], () => false);
      const candidates = legal.map((code) => ({ move: code, whim: 0 }));
      const choice = deepen(search, candidates, () => search.nodes < enoughNodes);
      const lead = isWhite ? choice.score : -choice.score;
      if (Math.abs(lead) >= DECISIVE) return { moves, scores, result: lead > 0 ? 1 : 0 };
      levelPlies = ply >= LEVEL.fromPly && Math.abs(lead) < LEVEL.lead ? levelPlies + 1 : 0;
      move = choice.move;
      scores.push(lead);
    }
    moves.push(move);
    seen.push(board.key);
    board = boardAfter(board, move);
    if (board.quietPlies === 0) seen = [];
  }
}
