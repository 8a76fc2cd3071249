import type { Pool } from '../../../engine/puzzles/sets.js';
import { currentUser, isGuest } from '../../platform/session/session.js';
import { dailies, type DailyItem } from './dailies.js';

/** Nobody but a child is led to a gentle puzzle, unless they keep a streak in it. */
const suits = ({ pool, streak }: DailyItem): boolean =>
  pool !== 'gentle' || streak > 0 || Boolean(currentUser().child);

/** The first of today's that is still to do, apart from the one in hand. */
export const nextDaily = (inHand?: { game: string; pool?: Pool }): DailyItem | undefined =>
  isGuest()
    ? undefined
    : dailies().find(
        (item) => !item.isDone && suits(item) && !(item.game === inHand?.game && item.pool === inHand.pool),
      );
