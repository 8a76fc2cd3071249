import type { Award } from '../../core/award.js';
import { otherSide } from '../two-seats.js';
import { winningAwards, type Victory } from '../victory.js';
import { wrecksOf } from './sector.js';
import type { StarBattleEvent, StarBattleState } from './types.js';

export const awards: readonly Award<Victory<StarBattleState, StarBattleEvent>>[] = [
  ...winningAwards('sb'),
  {
    id: 'sb-fleet',
    metal: 'silver',
    earnedBy({ state: { sectors }, seat }) {
      const fleet = sectors[seat].vessels.length;
      const sweptClear = fleet > 0 && wrecksOf(sectors[otherSide(seat)]).length === fleet;
      return sweptClear && wrecksOf(sectors[seat]).length <= fleet / 2;
    },
  },
];
