import type { Knex } from 'knex';
import { sum } from '../../engine/core/lists.js';
import { GRADES } from '../../engine/turns/rating.js';
import type { ComputerRow, Person, RivalRow, Tally, TallyRow } from '../wire/index.js';
import { countsSince, type Count } from './totals.js';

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
      const { id, name } = personOf(first.member_id);
      const tally = { won: total('won'), drawn: total('drawn'), played: total('played') };
      return { id, name, game: first.game, ...tally, ...extra(alike, first) };
    })
    .filter(({ played }) => played > 0)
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

/** For all time, or since a time. Both come from running totals. */
export async function readTallies(db: Knex, since?: string): Promise<Tallies> {
  const counts = await (since ? countsSince(db, since) : db<Count>('tallies'));
  const people = await db<Person>('members')
    .whereIn('id', [...new Set(counts.map(({ member_id }) => member_id))])
    .select('id', 'name');
  const personOf = (id: string) => people.find((person) => person.id === id) ?? { id, name: id };
  const rivals = counts.filter(({ rival_id }) => rival_id !== '');
  const computer = counts.filter(({ level }) => level !== '');
  const members = counts.filter(({ rival_id, level }) => rival_id === '' && level === '');
  return {
    members: rowsOf(members, personOf, () => ({})),
    rivals: rowsOf(rivals, personOf, (_, { rival_id }) => ({ rival: personOf(rival_id) })),
    computer: rowsOf(computer, personOf, winsByLevel),
  };
}
