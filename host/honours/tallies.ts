import type { Knex } from 'knex';
import { sum } from '../../engine/core/lists.js';
import { gradeOf, GRADES } from '../../engine/turns/rating.js';
import type { Transaction } from '../db/database.js';
import type { ComputerRow, Person, RivalRow, Tally, TallyRow } from '../wire/index.js';
import { counted, OUTCOME, sidesOf, within, type Outcome, type Span } from './counted.js';

interface Count extends Tally {
  game: string;
  member_id: string;
  rival_id: string;
  level: string;
  won_unaided: number;
}

const KEY = ['game', 'member_id', 'rival_id', 'level'];
const FIGURES = ['played', 'won', 'drawn', 'won_unaided'];

/** Several counts may share a key. */
async function countsOf(records: Knex.QueryBuilder): Promise<Count[]> {
  const alike = [...OUTCOME, 'assisted'];
  const groups = await records
    .groupBy(alike)
    .count({ played: '*' })
    .select<(Outcome & { assisted: number; played: number })[]>(alike);
  return groups.flatMap(({ assisted, played, ...outcome }) =>
    sidesOf(outcome).map(({ member, rival, score }) => ({
      game: outcome.game,
      member_id: member,
      rival_id: rival ?? '',
      level: rival === null ? gradeOf(outcome.level).level : '',
      played,
      won: score === 1 ? played : 0,
      drawn: score === 0.5 ? played : 0,
      won_unaided: score === 1 && !assisted ? played : 0,
    })),
  );
}

export async function tallyRecords(trx: Transaction, span: Span): Promise<void> {
  const added = Object.fromEntries(FIGURES.map((name) => [name, trx.raw('?? + excluded.??', [name, name])]));
  for (const count of await countsOf(within(trx, span))) {
    await trx('tallies').insert(count).onConflict(KEY).merge(added);
  }
}

/** Adds up the counts that have the same member, game and rival. */
function rowsOf<Extra>(
  counts: Count[],
  personOf: (id: string) => Person,
  extra: (alike: Count[], first: Count) => Extra,
) {
  const groups = new Map<string, [Count, ...Count[]]>();
  for (const count of counts) {
    const key = JSON.stringify([count.member_id, count.game, count.rival_id]);
    groups.set(key, [count, ...(groups.get(key) ?? [])]);
  }
  return [...groups.values()]
    .map((alike) => {
      const total = (figure: keyof Tally) => sum(alike.map((count) => count[figure]));
      const [first] = alike;
      const tally = { won: total('won'), drawn: total('drawn'), played: total('played') };
      return { ...personOf(first.member_id), game: first.game, ...tally, ...extra(alike, first) };
    })
    .sort((a, b) => b.won - a.won || a.played - b.played || a.name.localeCompare(b.name));
}

function winsByLevel(counts: Count[]): Pick<ComputerRow, 'wins' | 'points'> {
  const at = (level: string) => sum(counts.map((count) => (count.level === level ? count.won_unaided : 0)));
  return {
    wins: { easy: at('easy'), normal: at('normal'), hard: at('hard'), master: at('master') },
    points: sum(GRADES.map(({ level, points }) => points * at(level))),
  };
}

export interface Tallies {
  members: TallyRow[];
  rivals: RivalRow[];
  computer: ComputerRow[];
}

/** For all time they come from the running totals, and since a time from the records after it. */
export async function readTallies(db: Knex, since?: string): Promise<Tallies> {
  const counts = await (since
    ? countsOf(counted(db).fromRaw('records INDEXED BY records_by_time').where('finished_at', '>=', since))
    : db<Count>('tallies'));
  const people = await db<Person>('members')
    .whereIn('id', [...new Set(counts.map(({ member_id }) => member_id))])
    .select('id', 'name');
  const personOf = (id: string) => people.find((person) => person.id === id) ?? { id, name: id };
  const matches = counts.filter(({ rival_id }) => rival_id !== '');
  return {
    members: rowsOf(
      matches.map((count) => ({ ...count, rival_id: '' })),
      personOf,
      () => ({}),
    ),
    rivals: rowsOf(matches, personOf, (_, { rival_id }) => ({ rival: personOf(rival_id) })),
    computer: rowsOf(
      counts.filter(({ rival_id }) => rival_id === ''),
      personOf,
      winsByLevel,
    ),
  };
}
