import type { Crossing } from '../../crossings.js';
import { deepen } from '../../deepening/deepen.js';
import { WIN } from '../../deepening/scores.js';
import { Transpositions } from '../../deepening/transpositions.js';
import { chancesFrom } from '../../judge.js';
import { doublingUpTo, type MasterCheck } from '../../master-check.js';
import type { GomokuState } from '../index.js';
import { cellOf } from './cells.js';
import { Grid } from './grid.js';
import { master } from './index.js';
import { Search } from './search.js';

const DEEPEST = 20;
/** Any Master sees a win or a loss within this many plies, however hurried it is. */
const PLAIN_PLIES = 4;
/** An earlier Master misjudges positions and walks into longer losses, so all other scores count for little. */
const MOST_LEAD = 400;
const CLEAR_LEAD = 900;

const table = new Transpositions(16);

export const check: MasterCheck<GomokuState, Crossing> = {
  newMaster: () => master,
  efforts: doublingUpTo(128),
  doubt: { miss: 0.08, hit: 0.1 },
  chancesAfter(state, move, shouldStop) {
    const search = new Search(new Grid(state), table, shouldStop);
    const { score } = deepen(search, [{ move: cellOf(move), whim: 0 }], DEEPEST);
    if (Math.abs(score) >= WIN - PLAIN_PLIES) return Number(score > 0);
    return chancesFrom(Math.max(-MOST_LEAD, Math.min(MOST_LEAD, score)), CLEAR_LEAD);
  },
};
