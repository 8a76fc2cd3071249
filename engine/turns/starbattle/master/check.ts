import type { MasterCheck } from '../../master-check.js';
import type { StarBattleMove, StarBattleState } from '../types.js';
import { master } from './index.js';

export const check: MasterCheck<StarBattleState, StarBattleMove> = {
  newMaster: () => master,
  // These are all the points at which it can stop, so every real move is a hit.
  efforts: [1, 2, 3, 4, Infinity],
  doubt: { miss: 1, hit: 0 },
};
