import { range } from '../../../core/lists.js';
import { deepen } from '../../deepening/deepen.js';
import { Transpositions } from '../../deepening/transpositions.js';
import { chancesFrom } from '../../judge.js';
import { doublingUpTo, type MasterCheck } from '../../master-check.js';
import type { CheckersMove, CheckersState } from '../types.js';
import { master } from './index.js';
import { Search } from './search.js';
import { pathFor } from './think.js';
import { WEIGHTS } from './weights.js';

const DEEPEST = 30;
const CLEAR_LEAD = 130;

const table = new Transpositions(16);

export const check: MasterCheck<CheckersState, CheckersMove> = {
  newMaster: () => master,
  efforts: doublingUpTo(64),
  doubt: { miss: 0.1, hit: 0.05 },
  chancesAfter(state, { path }, shouldStop) {
    const search = new Search(state, { weights: WEIGHTS[state.rules], table, ambition: 0, shouldStop });
    const only = range(search.moves.top)
      .filter((move) => pathFor(state, search.moves, move).path.join() === path.join())
      .map((move) => ({ move, whim: 0 }));
    // Of two paths that capture alike, Master knows only one, and so never plays the other.
    return only.length === 0 ? 0 : chancesFrom(deepen(search, only, DEEPEST).score, CLEAR_LEAD);
  },
};
