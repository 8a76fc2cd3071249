import type { Knex } from 'knex';
import { gradeOf } from '../../engine/turns/rating.js';
import { outcomeOf, ranksBy } from '../../engine/turns/seats.js';
import type { Transaction } from '../db/database.js';
import { jsonRows } from '../db/json.js';
import { countsFor } from '../record-store/counting.js';
import { ranksAt, seatsIn } from '../record-store/seats.js';
import { DAY, iso } from '../support/time.js';
import type { Tally } from '../wire/index.js';
import { counted, OUTCOME, outcomeColumns, within, type SeatResult, type Span } from './eligibility.js';

export interface Count extends Tally {
  game: string;
  member_id: string;
  rival_id: string;
  level: string;
  won_unaided: number;
}

type MonthCount = Count & { month: string };

const KEY = ['game', 'member_id', 'rival_id', 'level'] as const;
const FIGURES = ['played', 'won', 'drawn', 'won_unaided'] as const;
const MONTH_LENGTH = '2026-12'.length;

/** What one game adds to: each member's total or that against the computer, and that against each rival. */
function entriesOf(outcome: SeatResult) {
  const seats = seatsIn(outcome);
  return seats.flatMap(({ member, team, rank }, seat) => {
    if (member === null) return [];
    const rivals = seats.filter((other) => other.team !== team && other.member !== null);
    const level = rivals.length === 0 ? gradeOf(outcome.level).level : '';
    return [
      {
        member_id: member,
        rival_id: '',
        level,
        result: outcomeOf(ranksAt(seats), seat, outcome.finish_reason),
      },
      ...rivals.map((rival) => ({
        member_id: member,
        rival_id: rival.member ?? '',
        level,
        result: outcomeOf(ranksBy([rank, rival.rank]), 0),
      })),
    ];
  });
}

/** Several counts may share a key. With a `weight` of −1 they take these records away. */
async function countsOf(db: Knex, records: Knex.QueryBuilder, weight = 1): Promise<MonthCount[]> {
  const groups = await records
    .groupBy([...OUTCOME, 'unaided', 'month'])
    .count({ games: '*' })
    .select<(SeatResult & { unaided: number; games: number; month: string })[]>(
      ...outcomeColumns(db),
      db.raw(`${countsFor('points')} AS unaided`),
      db.raw(`SUBSTR(finished_at, 1, ${MONTH_LENGTH}) AS month`),
    );
  return groups.flatMap((group) => {
    const played = group.games * weight;
    return entriesOf(group).map(({ result, ...key }) => ({
      month: group.month,
      game: group.game,
      ...key,
      played,
      won: result === 'won' ? played : 0,
      drawn: result === 'drawn' ? played : 0,
      won_unaided: result === 'won' && group.unaided ? played : 0,
    }));
  });
}

function adderTo(table: string, key: readonly (keyof MonthCount)[]) {
  const rows = jsonRows<MonthCount>([...key, ...FIGURES]);
  const added = FIGURES.map((name) => `${name} = ${name} + excluded.${name}`).join(', ');
  // Without a WHERE, SQLite would read the ON as a join's.
  const sql = `INSERT INTO ${table} (${rows.columns}) ${rows.select} WHERE true ON CONFLICT DO UPDATE SET ${added}`;
  return async (trx: Transaction, span: Span): Promise<void> => {
    await trx.raw(sql, [rows.bind(await countsOf(trx, within(trx, 'tally', span)))]);
  };
}

export const tallyRecords = adderTo('tallies', KEY);
export const tallyMonths = adderTo('month_tallies', ['month', ...KEY]);

/**
 * The totals from the nearest start of a UTC month, corrected by the records between it and `since`. A month
 * in any time zone starts within hours of one, so few records are read however many it has.
 */
export function countsSince(db: Knex, since: string): Promise<Count[]> {
  const month = iso(Date.parse(since) + 15 * DAY).slice(0, MONTH_LENGTH);
  const [from, until, weight] = since < month ? [since, month, 1] : [month, since, -1];
  // One transaction, so that the totals hold exactly the records that the cursor has passed.
  return db.transaction(async (trx) => {
    const totals = await trx('month_tallies')
      .where('month', '>=', month)
      .groupBy([...KEY])
      .sum(Object.fromEntries(FIGURES.map((name) => [name, name])))
      .select<Count[]>(...KEY);
    const between = counted(trx, 'tally')
      .fromRaw('records INDEXED BY records_by_time')
      .whereRaw('finished_at >= ? AND finished_at < ?', [from, until])
      .where('id', '<=', trx('honour_cursors').where({ name: 'months' }).select('last_id'));
    return [...totals, ...(await countsOf(trx, between, weight))];
  });
}
