import { range } from '../../engine/core/lists.js';
import type { PuzzleGame } from '../../engine/puzzles/contract.js';
import { dayNumber } from '../../engine/puzzles/daily.js';
import { dailyPlace, PAST_DAYS } from '../../engine/puzzles/pools.js';
import type { Pool } from '../../engine/puzzles/sets.js';
import type { Services } from '../services/services.js';
import { DAY, iso } from '../support/time.js';
import type { SolvedDays } from '../wire/index.js';
import { daysKey, today } from './boards.js';

/** The days of the calendar whose puzzle a member has solved. */
export async function solvedDays(
  services: Services,
  game: PuzzleGame,
  pool: Pool,
  memberId: string,
): Promise<SolvedDays> {
  const { read } = services.db;
  const first = (dayNumber(today(services)) - PAST_DAYS) * DAY;
  const dates = range(PAST_DAYS + 1).map((day) => iso(first + day * DAY).slice(0, 10));
  const ranked = await read('puzzle_days')
    .where({ member_id: memberId, game: daysKey(game, pool) })
    .whereIn('date', dates)
    .orderBy('date')
    .pluck<string[]>('date');
  // Not the first solves, which may be of the pool's last round.
  const solved = await read('puzzle_results')
    .where({ member_id: memberId, game: game.id })
    .where('finished_at', '>=', iso(first))
    .distinct()
    .pluck<string[]>('puzzle_id');
  const late = dates.filter(
    (date) => !ranked.includes(date) && solved.includes(dailyPlace(game, date, pool).id),
  );
  return { onTime: ranked, late };
}
