import type { Services } from '../services/services.js';
import type { ArcadeStats } from '../wire/index.js';
import { bestsSince } from './runs.js';

export async function arcadeStats({ db }: Services, since: string): Promise<ArcadeStats> {
  const [all, month] = await Promise.all([bestsSince(db), bestsSince(db, since)]);
  return { all, month };
}
