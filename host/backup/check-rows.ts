import type { Knex } from 'knex';
import { LEVELS } from '../../engine/turns/computer.js';
import { FEWEST_SEATS, MOST_SEATS } from '../../engine/turns/seats.js';
import { tablesOf } from '../db/schema.js';
import { EMPTIED, KEPT } from './tables.js';

// An integrity check finds damaged pages, but not a value that we would never have written. Lists and boards read
// such a value without a replay, so one of them would break a whole page for everyone.

const json = (test: string) => `CASE WHEN json_valid(@) THEN ${test} ELSE 0 END`;
const jsonOf = (type: string) => json(`json_type(@) = '${type}'`);
const isSeat = (value: string) => `typeof(${value}) = 'integer' AND ${value} BETWEEN 0 AND ${MOST_SEATS - 1}`;
/** A list at `path`, whose every `value` passes the test. */
const listOf = (path: string, test: string) =>
  `json_type(@, '${path}') = 'array' AND NOT EXISTS (SELECT 1 FROM json_each(@, '${path}') WHERE (${test}) IS NOT TRUE)`;
const seatsAt = (path: string) => listOf(path, isSeat('value'));

/** What a value, `@`, must be, by its column's name. A move is left to the replay, which refuses only its match. */
const BY_NAME: Readonly<Record<string, string>> = {
  options: jsonOf('object'),
  work: jsonOf('object'),
  facts: jsonOf('object'),
  playtime: jsonOf('object'),
  list: json(`${listOf('$.open', `type = 'object'`)} AND ${listOf('$.solved', `type = 'text'`)}`),
  moves: jsonOf('array'),
  move_times: jsonOf('array'),
  log: jsonOf('array'),
  score: jsonOf('array'),
  seed: json(
    `json_type(@) = 'integer' OR (length(@) = 34 AND @ GLOB '"*"' AND substr(@, 2, 32) NOT GLOB '*[^0-9a-f]*')`,
  ),
  ending: json(
    `@ ->> 'reason' = 'agreed' OR (@ ->> 'reason' IN ('resigned', 'timeout') AND ${isSeat(`@ ->> 'seat'`)})`,
  ),
  offers: json(
    `json_type(@, '$.lastDrawOffer') = 'array' AND ${seatsAt('$.draw')} AND ${seatsAt('$.takeback')}`,
  ),
  active: json(seatsAt('$')),
  movers: jsonOf('array'),
  departures: json(listOf('$', `type = 'object' AND ${isSeat(`value ->> 'seat'`)}`)),
  declined: json(`${isSeat(`@ ->> 'by'`)} AND ${isSeat(`@ ->> 'to'`)}`),
  computer: `@ IN (${LEVELS.map((level) => `'${level}'`).join()})`,
  status: `@ IN ('invited', 'playing', 'finished', 'declined', 'cancelled')`,
};
/** A year outside 0 to 9999 is written with a sign, which SQLite does not read. */
const TIME = `(@ LIKE '____-__-__T__:__:__%Z' AND unixepoch(@) NOT NULL) OR @ LIKE '_______-__-__T%Z'`;
const DATE = `@ LIKE '____-__-__' AND unixepoch(@) NOT NULL`;
const LARGEST = Number.MAX_SAFE_INTEGER;

function conditionFor(name: string, type: string): string {
  if (type !== 'TEXT') {
    const inRange = `typeof(@) IN ('integer', 'real') AND @ BETWEEN -${LARGEST} AND ${LARGEST}`;
    if (name === 'rank') return isSeat('(@ - 1)');
    return name === 'seat' || name === 'team' ? isSeat('@') : inRange;
  }
  const shape = /(^|_)at$/.test(name) ? TIME : name === 'date' ? DATE : (BY_NAME[name] ?? '1');
  return `typeof(@) = 'text' AND (${shape})`;
}

export type ColumnTypes = ReadonlyMap<string, readonly { name: string; type: string }[]>;

/** The declared type of every column, in the tables whose rows a restore may take as they are. */
export async function typesOf(db: Knex): Promise<ColumnTypes> {
  const types = new Map<string, { name: string; type: string }[]>();
  for (const table of (await tablesOf(db)).filter((name) => !KEPT.test(name) && !EMPTIED.test(name)))
    types.set(
      table,
      await db.raw<{ name: string; type: string }[]>('SELECT name, type FROM pragma_table_info(?)', [table]),
    );
  return types;
}

/** Each match and each record has exactly the seats that its options say, counted from 0. */
async function findMissingSeats(db: Knex): Promise<string | undefined> {
  for (const [table, seats, owner] of [
    ['matches', 'match_seats', 'match_id'],
    ['records', 'record_seats', 'record_id'],
  ]) {
    const [found] = await db.raw<object[]>(`SELECT 1 FROM ${table} WHERE (
      SELECT COUNT(*) = MAX(seat) + 1 AND COUNT(*) = COALESCE(options ->> 'players', ${FEWEST_SEATS})
      FROM ${seats} WHERE ${owner} = id
    ) IS NOT TRUE LIMIT 1`);
    if (found) return seats;
  }
  return undefined;
}

/** The first `table.column` that holds something it should not. Each table is read once. */
export async function findGarbled(db: Knex, types: ColumnTypes): Promise<string | undefined> {
  for (const [table, columns] of types) {
    const cases = columns.map(({ name, type }) => {
      const fits = `@ IS NULL OR (${conditionFor(name, type)})`.replaceAll('@', `"${name}"`);
      return `WHEN (${fits}) IS NOT TRUE THEN '${name}'`;
    });
    const sql = `SELECT CASE ${cases.join(' ')} END AS garbled FROM "${table}" WHERE garbled NOT NULL LIMIT 1`;
    const [found] = await db.raw<{ garbled: string }[]>(sql);
    if (found) return `${table}.${found.garbled}`;
  }
  return findMissingSeats(db);
}
