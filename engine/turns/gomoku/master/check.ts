import type { Crossing } from '../../crossings.js';
import { deepen } from '../../deepening/deepen.js';
import { Transpositions } from '../../deepening/transpositions.js';
import { chancesFrom } from '../../judge.js';
import { doublingUpTo, type MasterCheck } from '../../master-check.js';
import type { GomokuState } from '../index.js';
import { cellOf, Grid } from './grid.js';
import { master } from './index.js';
import { Search } from './search.js';
import { WORTH } from './think.js';

const DEEPEST = 20;
const CLEAR_LEAD = 400;

const table = new Transpositions(16);

export const check: MasterCheck<GomokuState, Crossing> = {
  newMaster: () => master,
  efforts: doublingUpTo(128),
  doubt: { miss: 0.2, hit: 0.05 },
  chancesAfter(state, move, shouldStop) {
    const search = new Search(new Grid(state, WORTH), table, shouldStop);
    return chancesFrom(deepen(search, [{ move: cellOf(move), whim: 0 }], DEEPEST).score, CLEAR_LEAD);
  },
};
