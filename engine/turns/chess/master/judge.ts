import { deepeningJudge, LONGEST_LINE } from '../../deepening/judge.js';
import { chancesFrom, knownCode } from '../../judge.js';
import type { Board } from '../board.js';
import { boardOf, codesAlong, spellMove } from '../diagram.js';
import { legalMovesOf } from '../generate.js';
import { ABSENT, type Table } from '../table.js';
import type { ChessMove, ChessState } from '../types.js';
import { deepen } from './deepen.js';
import { Memory } from './memory.js';
import { Search } from './search.js';
import { WEIGHTS } from './weights.js';

const POLLS_AN_EFFORT = 2.5;
// Fitted to Stockfish's chances on the games of `npm run verify -- review chess --tuning`.
const CLEAR_LEAD = 198;
/** Beyond this, each further pawn counts for less and less. */
const AMPLE_LEAD = 300;

/** The move and the table's answers to it, up to a position that comes again. */
function lineFrom(board: Board, table: Table, first: number): ChessMove[] {
  const line: ChessMove[] = [];
  const seen = new Set<number>();
  for (let move = first; line.length < LONGEST_LINE && legalMovesOf(board).includes(move);) {
    seen.add(board.key);
    line.push(spellMove(move));
    board.make(move);
    const entry = table.find(board);
    if (entry === ABSENT || seen.has(board.key)) break;
    move = table.moveIn(entry);
  }
  return line;
}

export const judge = deepeningJudge<ChessState, ChessMove>(POLLS_AN_EFFORT, (state, means) => {
  const legal = legalMovesOf(boardOf(state));
  const memory = new Memory(WEIGHTS, means.tableBits);
  return {
    legal,
    codeOf: (move) =>
      knownCode(
        codesAlong(legal, move).find((code) => spellMove(code).promotion === move.promotion),
        move,
      ),
    deepen: (choices, goesOn) =>
      deepen(new Search(boardOf(state), state.seen, memory, means.shouldStop), choices, goesOn),
    lineFrom: (code) => lineFrom(boardOf(state), memory.table, code),
    chancesOf: (score) => chancesFrom(AMPLE_LEAD * Math.asinh(score / AMPLE_LEAD), CLEAR_LEAD),
  };
});
