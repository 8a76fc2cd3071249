import type { Award } from '../../core/award.js';
import type { Victory } from '../victory.js';
import { revealedIn, rightAbout } from './rules.js';
import type { SketchEvent, SketchState } from './types.js';

const PICKS_FOR_GOLD = 6;

export const awards: readonly Award<Victory<SketchState, SketchEvent>>[] = [
  { id: 'sk-win', metal: 'bronze', earnedBy: () => true },
  {
    id: 'sk-clear',
    metal: 'silver',
    earnedBy({ state, seat }) {
      const own = revealedIn(state).filter(({ artist }) => artist === seat);
      const isClear = own.every((picture) => rightAbout(picture).length === state.points.length - 1);
      return own.length === state.rounds && isClear;
    },
  },
  {
    id: 'sk-eye',
    metal: 'gold',
    earnedBy({ state, seat }) {
      const others = revealedIn(state).filter(({ artist }) => artist !== seat);
      return others.length >= PICKS_FOR_GOLD && others.every((picture) => rightAbout(picture).includes(seat));
    },
  },
];
