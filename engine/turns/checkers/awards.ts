import type { Award } from '../../core/award.js';
import { winningAwards, type Victory } from '../victory.js';
import type { CheckersEvent, CheckersState } from './types.js';

export const awards: readonly Award<Victory<CheckersState, CheckersEvent>>[] = [
  ...winningAwards('ck'),
  {
    id: 'ck-clean',
    metal: 'silver',
    earnedBy({ feed, seat }) {
      const captures = feed.filter(({ captured }) => captured > 0);
      // Without one, the other side merely gave up before the fight.
      return captures.length > 0 && captures.every(({ by }) => by === seat);
    },
  },
];
