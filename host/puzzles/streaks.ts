import type { Knex } from 'knex';
import type { Transaction } from '../db/database.js';
import type { Solver } from './progress.js';

type DayTable = 'puzzle_days' | 'challenge_wins';

const OWN = 'game = :game AND member_id = :member_id';

/** For after a day has been added. One that arrives late may join two streaks. */
export async function joinStreak(
  trx: Transaction,
  table: DayTable,
  day: Solver & { date: string },
): Promise<void> {
  await trx.raw(
    `UPDATE ${table} AS day
    SET follows = EXISTS (SELECT 1 FROM ${table} WHERE ${OWN} AND date = date(day.date, '-1 day'))
    WHERE ${OWN} AND date IN (:date, date(:date, '+1 day'))`,
    { ...day },
  );
}

/** Days in a row. A streak that reached yesterday lives until today is over. */
export async function dayStreak(db: Knex, table: DayTable, solver: Solver, today: string): Promise<number> {
  const [found] = await db.raw<{ days: number | null }[]>(
    `SELECT 1 + julianday((SELECT MAX(date) FROM ${table} WHERE ${OWN} AND date IN (:today, date(:today, '-1 day'))))
      - julianday((SELECT MAX(date) FROM ${table} WHERE ${OWN} AND follows = 0 AND date <= :today)) AS days`,
    { ...solver, today },
  );
  return found?.days ?? 0;
}
