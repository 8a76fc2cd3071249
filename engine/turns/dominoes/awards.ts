import type { Award } from '../../core/award.js';
import { winningAwards, type Victory } from '../victory.js';
import type { DominoesEvent, DominoesState } from './types.js';

export const awards: readonly Award<Victory<DominoesState, DominoesEvent>>[] = [
  ...winningAwards('dm'),
  {
    id: 'dm-dry',
    metal: 'silver',
    earnedBy: ({ state: { totals, target }, seat }) => totals[seat] === 0 && Math.max(...totals) >= target,
  },
];
