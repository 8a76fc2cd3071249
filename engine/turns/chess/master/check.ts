import { chancesFrom } from '../../judge.js';
import { doublingUpTo, type MasterCheck } from '../../master-check.js';
import { boardOf, spellMove } from '../diagram.js';
import { legalMovesOf } from '../generate.js';
import type { ChessMove, ChessState } from '../types.js';
import { deepen } from './deepen.js';
import { newMaster } from './index.js';
import { Memory } from './memory.js';
import { Search } from './search.js';
import { WEIGHTS } from './weights.js';

const TABLE_BITS = 14;
const CLEAR_LEAD = 280;

export const check: MasterCheck<ChessState, ChessMove> = {
  newMaster,
  efforts: doublingUpTo(64),
  // In a long ending many moves are as good as each other, so misses come in runs.
  doubt: { miss: 0.025, hit: 0.06 },
  chancesAfter(state, played, shouldStop) {
    const board = boardOf(state);
    const only = legalMovesOf(board)
      .filter((move) => JSON.stringify(spellMove(move)) === JSON.stringify(played))
      .map((move) => ({ move, whim: 0 }));
    const search = new Search(board, state.seen, new Memory(WEIGHTS, TABLE_BITS), shouldStop);
    const chances = chancesFrom(deepen(search, only).score, CLEAR_LEAD);
    // Checks may go on for ever, which a short search cannot see, so no win counts while one is answered.
    return state.check ? Math.min(0.5, chances) : chances;
  },
};
