import type { MasterCheck } from '../../master-check.js';
import type { DominoesMove, DominoesView } from '../types.js';
import { master } from './index.js';

export const check: MasterCheck<DominoesView, DominoesMove> = {
  newMaster: () => master,
  // Between two, a search is over within 32 polls. At a larger table it may take thousands.
  efforts: [1, 2, 3, 4, 6, 8, 12, 16, 24, 48, 128, 512, 2048, Infinity],
  doubt: { miss: 0.3, hit: 0.02 },
};
