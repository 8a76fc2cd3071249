import type { ArcadeReport } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { thisMonth } from '../../platform/net/stats.js';
import { currentUser } from '../../platform/session/session.js';
import { DeviceCopy } from '../../platform/sync/device-copy.js';

/** The player's best in each variant of a game. */
export type Bests = DeviceCopy<Readonly<Record<string, number>>>;

const isScore = (entry: [string, unknown]): entry is [string, number] => Number.isInteger(entry[1]);

export const bestsIn = (game: string): Bests =>
  new DeviceCopy({
    name: `arcade-best:${game}`,
    parse: (stored) => Object.fromEntries(Object.entries(stored ?? {}).filter(isScore)),
    async fetch() {
      const { all } = (await api('GET /stats', { query: thisMonth() })).arcade;
      const own = all.filter((row) => row.id === currentUser().id && row.game === game);
      return Object.fromEntries(own.map(({ variant, best }) => [variant, best]));
    },
    isMovedBy: ({ path, body }) => path === '/arcade/scores' && (body as ArcadeReport).game === game,
  });
