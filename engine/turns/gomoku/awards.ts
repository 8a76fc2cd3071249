import type { Award } from '../../core/award.js';
import { ownEvents, winningAwards, type Victory } from '../victory.js';
import type { GomokuEvent, GomokuState } from './index.js';

const FEW_STONES = 10;

export const awards: readonly Award<Victory<GomokuState, GomokuEvent>>[] = [
  ...winningAwards('gm'),
  {
    id: 'gm-swift',
    metal: 'silver',
    earnedBy: (victory) => victory.state.line !== null && ownEvents(victory).length <= FEW_STONES,
  },
];
