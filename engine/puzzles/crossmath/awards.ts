import type { Award } from '../../core/award.js';
import type { Solved } from '../progress.js';

const MANY = 20;

const unaided = ({ solves }: Solved) => solves.filter(({ hints }) => hints === 0);

export const awards: readonly Award<Solved>[] = [
  { id: 'cm-first', metal: 'bronze', earnedBy: ({ solves }) => solves.length > 0 },
  { id: 'cm-many', metal: 'silver', earnedBy: (progress) => unaided(progress).length >= MANY },
  {
    id: 'cm-expert',
    metal: 'gold',
    earnedBy: (progress) => unaided(progress).some(({ id }) => id.startsWith('expert-')),
  },
];
