import { puzzleGames } from '../../engine/puzzles/registry.js';
import { puzzleRanks } from '../puzzles/boards.js';
import type { Services } from '../services/services.js';
import type { Stats } from '../wire/index.js';
import { catchUp } from './catch-up.js';
import { readRatings } from './ratings.js';
import { readTallies } from './standings.js';

/** What `GET /stats` says of the turn games. */
export async function turnStats(
  services: Services,
  since: string,
): Promise<Omit<Stats, 'since' | 'puzzles' | 'arcade'>> {
  await catchUp(services, 'tallies', 'months', 'ratings');
  const { read } = services.db;
  const [month, all, ratings] = await Promise.all([
    readTallies(read, since),
    readTallies(read),
    readRatings(read),
  ]);
  const [hottest] = ratings.filter(({ streak }) => streak > 0).sort((a, b) => b.streak - a.streak);
  return {
    month: month.members,
    all: all.members,
    headToHead: { month: month.rivals, all: all.rivals },
    computer: { month: month.computer, all: all.computer },
    ratings,
    streak: hottest ?? null,
  };
}

export async function puzzleStats(services: Services): Promise<Stats['puzzles']> {
  const boards = puzzleGames.map(async (game) => [game.id, await puzzleRanks(services, game)] as const);
  return Object.fromEntries(await Promise.all(boards));
}
