import { arcadeStats } from '../arcade/stats.js';
import { puzzleStats, turnStats } from '../honours/stats.js';
import type { Services } from '../services/services.js';
import type { Stats } from '../wire/index.js';

/** The fields of `GET /stats`. `since` is an ISO time in UTC: the start of what the answer calls the month. */
export async function readStats(services: Services, since: string): Promise<Stats> {
  const [arcade, puzzles, turns] = await Promise.all([
    arcadeStats(services, since),
    puzzleStats(services),
    turnStats(services, since),
  ]);
  // The TV app reads `arcade.all`.
  return { since, arcade, puzzles, ...turns };
}
