import { at, range } from '../../engine/core/lists.js';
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
  const onTime = await read('puzzle_days')
    .where({ member_id: memberId, game: daysKey(game, pool) })
    .whereBetween('date', [at(dates, 0), today(services)])
    .orderBy('date')
    .pluck<string[]>('date');
  const ranked = new Set(onTime);
  const missed = dates.filter((date) => !ranked.has(date));
  const idOn = (date: string) => dailyPlace(game, date, pool).id;
  // Not the first solves, which may be of the pool's last round.
  const solved = await read('puzzle_results')
    .where({ member_id: memberId, game: game.id })
    .whereIn('puzzle_id', missed.map(idOn))
    .where('finished_at', '>=', iso(first))
    .pluck<string[]>('puzzle_id');
  return { onTime, late: missed.filter((date) => solved.includes(idOn(date))) };
}
