import type { Knex } from 'knex';
import { iso } from '../support/time.js';
import type { Clock } from './clock.js';

/** Deletes the rows whose date in `column` is surely more than `age` ago. */
export async function deleteOld(
  rows: () => Knex.QueryBuilder,
  column: string,
  age: number,
  clock: Clock,
): Promise<void> {
  const now = clock.now();
  // A date that is still to come was a wrong one, and its row may be old.
  const dates = await rows()
    .whereNotBetween(column, [iso(now - age), iso(now)])
    .distinct()
    .pluck<string[]>(column);
  const old = JSON.stringify(dates.filter((date) => clock.sureAge(date) > age));
  await rows().whereRaw('?? IN (SELECT value FROM json_each(?))', [column, old]).delete();
}
