import { arcadeStats } from '../arcade/stats.js';
import type { Services } from '../services.js';

/** `since` is an ISO time in UTC: the start of what the answer calls the month. */
type Section = (services: Services, since: string) => Promise<unknown>;

/** The fields of `GET /stats`: a line for each capability that has a board. */
export const sections: Readonly<Record<string, Section>> = {
  // The TV app reads `arcade.all`.
  arcade: arcadeStats,
};
