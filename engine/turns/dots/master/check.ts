import { doublingUpTo, type MasterCheck } from '../../master-check.js';
import type { DotsMove, DotsState } from '../types.js';
import { master } from './index.js';

export const check: MasterCheck<DotsState, DotsMove> = {
  newMaster: () => master,
  efforts: doublingUpTo(128),
  doubt: { miss: 0.12, hit: 0.15 },
};
