import type { Award } from '../../core/award.js';
import type { Solved } from '../progress.js';

const MANY = 25;

/** With no hint and no wrong move. */
const clean = ({ solves }: Solved) => solves.filter(({ hints, tries }) => hints + tries === 0);

/** Each set of tactics has the same three, under ids of its own. */
export const tacticsAwards = (prefix: string): readonly Award<Solved>[] => [
  { id: `${prefix}-first`, metal: 'bronze', earnedBy: (progress) => clean(progress).length > 0 },
  { id: `${prefix}-many`, metal: 'silver', earnedBy: (progress) => clean(progress).length >= MANY },
  {
    id: `${prefix}-expert`,
    metal: 'gold',
    earnedBy: (progress) => clean(progress).some(({ id }) => id.startsWith('expert-')),
  },
];
