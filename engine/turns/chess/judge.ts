import { chancesFrom, type Judge } from '../judge.js';
import { boardOf, spellMove } from './diagram.js';
import { legalMovesOf } from './generate.js';
import { Search } from './search.js';
import type { ChessMove, ChessState } from './types.js';

const LIMITS = { depth: 30, settles: true, nodes: 60_000 };
const CLEAR_LEAD = 280;

export const judge: Judge<ChessState, ChessMove> = {
  weigh(state) {
    const board = boardOf(state);
    const search = new Search(board, state.seen, LIMITS);
    const best = search.bestOf(legalMovesOf(board).map((move) => ({ move, whim: 0 })));
    return { chances: chancesFrom(search.worth, CLEAR_LEAD), best: spellMove(best) };
  },
};
