import { at } from '../../../../engine/core/lists.js';
import type { Transaction } from '../../../../host/db/database.js';
import { jsonRows } from '../../../../host/db/json.js';
import { DAY } from '../../../../host/support/time.js';

/** The same for any amount of play, so that ten times the history is also ten times this month's. */
export const DAYS = 3 * 365;
const ROWS_AN_INSERT = 5000;

/** The time of one of `count` things that are spread evenly over the last days. */
export const timeOf = (index: number, count: number, days = DAYS): number =>
  Math.round(Date.now() - days * DAY * (1 - index / count));

export async function insertAll<Row extends object>(
  trx: Transaction,
  table: string,
  rows: readonly Row[],
): Promise<void> {
  const { columns, select, bind } = jsonRows<Row>(Object.keys(at(rows, 0)) as (keyof Row & string)[]);
  for (let from = 0; from < rows.length; from += ROWS_AN_INSERT)
    await trx.raw(`INSERT INTO ${table} (${columns}) ${select}`, [
      bind(rows.slice(from, from + ROWS_AN_INSERT)),
    ]);
}
