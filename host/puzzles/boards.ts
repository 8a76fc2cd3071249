import type { Effort, PuzzleGame } from '../../engine/puzzles/contract.js';
import { byDailyRank } from '../../engine/puzzles/daily.js';
import { dateIn } from '../../engine/puzzles/date-in.js';
import { dailyPlace, poolsOf } from '../../engine/puzzles/pools.js';
import { DAILY, type Pool, type PuzzlePlace } from '../../engine/puzzles/sets.js';
import { fromJson } from '../db/json.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services/services.js';
import type { DailyPuzzle, MemberProof, Person, PuzzleRank } from '../wire/index.js';
import { readStanding, type Solver } from './progress.js';
import { dayStreak } from './streaks.js';

export const today = ({ config, now }: Services): string => dateIn(config.timeZone, now());

/** What `puzzle_days` has in its `game` column, so that each pool has its own ranks and streaks. */
export const daysKey = ({ id }: PuzzleGame, pool: Pool): string => (pool === DAILY ? id : `${id}/${pool}`);

const streak = (services: Services, solver: Solver) =>
  dayStreak(services.db.read, 'puzzle_days', solver, today(services));

const withNames = ({ db }: Services, table: string) =>
  db.read(table).join('members', 'members.id', 'member_id').select('members.id', 'name');

export async function dailyOf(
  services: Services,
  game: PuzzleGame,
  pool: Pool,
  date: string,
  askerId: string,
) {
  const rows = await withNames(services, 'puzzle_days')
    .where({ game: daysKey(game, pool), date })
    .orderBy('puzzle_days.rowid')
    .select<(Person & Effort & { proved: number })[]>('hints', 'tries', 'seconds', 'proved');
  return {
    id: dailyPlace(game, date, pool).id,
    solvers: rows.map((row) => ({ ...row, proved: row.proved === 1 })).sort(byDailyRank(game)),
    streak: await streak(services, { member_id: askerId, game: daysKey(game, pool) }),
  } satisfies DailyPuzzle;
}

async function puzzleRankOf(services: Services, game: PuzzleGame, person: Person): Promise<PuzzleRank> {
  const solver = { member_id: person.id, game: game.id };
  const { read } = services.db;
  const { rating, solved, proved } = await readStanding(read, solver);
  const first = `${today(services).slice(0, 7)}-01`;
  const { solvedThisMonth } = await read('puzzle_solves')
    .where(solver)
    // The index is by the time, and no zone's day begins a day before UTC's.
    .whereRaw(`finished_at >= date(:first, '-1 day') AND finished_on >= :first`, { first })
    .first<{ solvedThisMonth: number }>(read.raw('COUNT(*) AS solvedThisMonth'));
  const streaks = await Promise.all(
    poolsOf(game).map((pool) => streak(services, { ...solver, game: daysKey(game, pool) })),
  );
  return {
    ...person,
    rating,
    solved,
    solvedThisMonth,
    proved,
    streak: Math.max(...streaks),
  };
}

/** Everyone with a rating in the game. */
export async function puzzleRanks(services: Services, game: PuzzleGame): Promise<PuzzleRank[]> {
  const { read } = services.db;
  const ratedIn = (table: string) => read(table).where({ game: game.id }).select('member_id');
  const people = await read('members')
    .whereIn('id', ratedIn('puzzle_totals'))
    .orWhereIn('id', ratedIn('puzzle_carried'))
    .orderBy('name')
    .select<Person[]>('id', 'name');
  const rows = await Promise.all(people.map((person) => puzzleRankOf(services, game, person)));
  return rows.sort((first, second) => second.rating - first.rating || second.solved - first.solved);
}

export async function proofsOf(
  services: Services,
  { game, place }: { game: PuzzleGame; place: PuzzlePlace },
  askerId: string,
): Promise<MemberProof[]> {
  const rows = await withNames(services, 'puzzle_solves')
    .where({ game: game.id, puzzle_id: place.id, proved: true })
    .orderBy([{ column: 'stars', order: 'desc' }, 'puzzle_solves.id'])
    .select<(Person & { work: string; stars: number })[]>('work', 'stars');
  if (place.id === dailyPlace(game, today(services)).id && !rows.some(({ id }) => id === askerId)) {
    throw new Refusal(403, 'prove-first', "Prove today's puzzle yourself before reading other proofs of it.");
  }
  return rows.map(({ work, ...row }) => ({ ...row, play: fromJson<unknown>(work) }));
}
