import type { Award } from '../../core/award.js';
import { at } from '../../core/lists.js';
import { ownEvents, winningAwards, type Victory } from '../victory.js';
import type { MoonRaceEvent, MoonRaceState } from './rules.js';
import { hasLanded } from './track.js';

const MANY_BUMPS = 3;

const bumpedIn = (events: readonly MoonRaceEvent[]) =>
  events.flatMap((event) => (event.kind === 'fly' && event.bumped ? [event.bumped.seat] : []));

export const awards: readonly Award<Victory<MoonRaceState, MoonRaceEvent>>[] = [
  ...winningAwards('mr'),
  {
    id: 'mr-unscathed',
    metal: 'silver',
    earnedBy: ({ state, feed, seat }) =>
      at(state.rockets, seat).every(hasLanded) && !bumpedIn(feed).includes(seat),
  },
  {
    id: 'mr-bumper',
    metal: 'silver',
    earnedBy: (victory) => bumpedIn(ownEvents(victory)).length >= MANY_BUMPS,
  },
];
