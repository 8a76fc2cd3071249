import type { BigScreen } from '../../../host/wire/index.js';
import { useAnswer, type Live } from '../../platform/sync/query.js';

const LIVE: Live<BigScreen> = {
  pollMs: 5000,
  // No change tells of a result whose time on the screen is up.
  isDue: (known) => known?.matches.some(({ finishedAt }) => finishedAt) ?? false,
  isOutdatedBy({ id, sharedAt, status }, known) {
    const listed = known?.matches.find((match) => match.id === id);
    return sharedAt !== listed?.sharedAt || (listed !== undefined && status !== listed.status);
  },
};

/** The matches on the big screen, the last one put up first; `null` until they have come. */
export const useBigScreen = (): BigScreen['matches'] | null =>
  useAnswer('GET /big-screen', { live: LIVE }).value?.matches ?? null;
