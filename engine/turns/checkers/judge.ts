import { chancesFrom, type Judge } from '../judge.js';
import { Board } from './board.js';
import { diagramOf } from './cells.js';
import { RULE_SETS } from './rule-sets.js';
import { Search } from './search.js';
import type { CheckersMove, CheckersState } from './types.js';

const LIMITS = { depth: 40, shouldStop: (nodes: number) => nodes > 150_000 };
const CLEAR_LEAD = 130;

export const judge: Judge<CheckersState, CheckersMove> = {
  weigh(state) {
    const board = new Board(RULE_SETS[state.rules], diagramOf(state));
    const search = new Search(board, state.counts.seen);
    const candidates = board.listMoves().map((move) => ({ move, bias: 0 }));
    const path = board.pathOf(search.best(candidates, LIMITS));
    return { chances: chancesFrom(search.worth, CLEAR_LEAD), best: { path } };
  },
};
