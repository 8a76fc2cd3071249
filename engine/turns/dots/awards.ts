import type { Award } from '../../core/award.js';
import { ownEvents, winningAwards, type Victory } from '../victory.js';
import type { DotsEvent, DotsState } from './types.js';

const BIG_RING = 3;

export const awards: readonly Award<Victory<DotsState, DotsEvent>>[] = [
  ...winningAwards('dt'),
  {
    id: 'dt-ring',
    metal: 'silver',
    earnedBy: (victory) => ownEvents(victory).some(({ captured }) => captured >= BIG_RING),
  },
];
