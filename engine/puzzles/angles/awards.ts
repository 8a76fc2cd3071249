import type { Award } from '../../core/award.js';
import type { Solved } from '../progress.js';

const MANY = 10;
const MOST_STARS = 3;

export const awards: readonly Award<Solved>[] = [
  { id: 'an-first', metal: 'bronze', earnedBy: ({ solves }) => solves.length > 0 },
  { id: 'an-proof', metal: 'silver', earnedBy: ({ solves }) => solves.some(({ proved }) => proved) },
  {
    id: 'an-stars',
    metal: 'gold',
    earnedBy: ({ solves }) => solves.filter(({ stars }) => stars === MOST_STARS).length >= MANY,
  },
];
