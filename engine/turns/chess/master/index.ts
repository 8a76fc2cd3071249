import { at } from '../../../core/lists.js';
import { roll, shuffled } from '../../../core/random.js';
import type { Master } from '../../master.js';
import { boardOf, spellMove } from '../diagram.js';
import { legalMovesOf } from '../generate.js';
import type { ChessMove, ChessState } from '../types.js';
import { deepen } from './deepen.js';
import { Memory } from './memory.js';
import { Search } from './search.js';
import { WEIGHTS } from './weights.js';

/** 16 MB, with about as many entries as a second's search has nodes. */
const TABLE_BITS = 20;
/** There is no opening book: for this many moves, each is liked up to this much more at random. */
const OPENING_MOVES = 4;
const OPENING_WHIM = 20;

/** It keeps what it learns from one move to the next. */
export function newMaster(): Master<ChessState, ChessMove> {
  let memory: Memory | undefined;
  return {
    chooseMove(state, { random, shouldStop }) {
      const board = boardOf(state);
      const legal = shuffled(random, legalMovesOf(board));
      if (legal.length === 1) return spellMove(at(legal, 0));
      const mostWhim = state.moveNumber <= OPENING_MOVES ? OPENING_WHIM : 0;
      const candidates = legal.map((move) => ({ move, whim: roll(random, 0, mostWhim) }));
      memory ??= new Memory(WEIGHTS, TABLE_BITS);
      return spellMove(deepen(new Search(board, state.seen, memory, shouldStop), candidates).move);
    },
  };
}

export const master = newMaster();

export { judge } from './judge.js';
