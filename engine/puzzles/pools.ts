import type { PuzzleGame } from './contract.js';
import { dayNumber } from './daily.js';
import { DAILY, DAILY_COUNT, dailySets, isPool, placeIn, type Pool, type PuzzlePlace } from './sets.js';

export const poolsOf = (game: PuzzleGame): Pool[] =>
  dailySets(game)
    .map(({ id }) => id)
    .filter(isPool);

/** The date steps through the pool, and starts over after its last puzzle. */
export function dailyPlace(game: PuzzleGame, date: string, pool: Pool = DAILY): PuzzlePlace {
  const set = dailySets(game).find(({ id }) => id === pool);
  if (!set) throw new Error(`${game.id} has no ${pool} pool.`);
  return placeIn(set, (dayNumber(date) % DAILY_COUNT) + 1);
}

/** How far back the calendar goes. Any further, and it would give away puzzles that soon come round again. */
export const PAST_DAYS = 180;

export function isInCalendar(date: string, today: string): boolean {
  const age = dayNumber(today) - dayNumber(date);
  return age >= 0 && age <= PAST_DAYS;
}
