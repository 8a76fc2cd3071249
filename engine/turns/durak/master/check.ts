import { doublingUpTo, type MasterCheck } from '../../master-check.js';
import type { DurakMove, DurakView } from '../types.js';
import { master, MOST_ROUNDS } from './index.js';

export const check: MasterCheck<DurakView, DurakMove> = {
  newMaster: () => master,
  // Wherever Master was stopped, it made the move of one of these points.
  efforts: [...doublingUpTo(MOST_ROUNDS), Infinity],
  doubt: { miss: 0.5, hit: 0.02 },
};
