import type { Effort, PuzzleGame } from '../../engine/puzzles/contract.js';
import { byDailyRank, streakOf } from '../../engine/puzzles/daily.js';
import { dateIn } from '../../engine/puzzles/date-in.js';
import { dailyPlace, poolsOf } from '../../engine/puzzles/pools.js';
import { DAILY, type Pool, type PuzzlePlace } from '../../engine/puzzles/sets.js';
import { fromJson } from '../db/json.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services/services.js';
import type { DailyPuzzle, MemberProof, Person, PuzzleRank } from '../wire/index.js';
import { readProgress, type Solver } from './progress.js';

export const today = ({ config, now }: Services): string => dateIn(config.timeZone, now());

/** What `puzzle_days` has in its `game` column, so that each pool has its own ranks and streaks. */
export const daysKey = ({ id }: PuzzleGame, pool: Pool): string => (pool === DAILY ? id : `${id}/${pool}`);

const FIRST_LOOK = 32;

/** Days in a row in a table of dates. It looks back only about as far as the streak goes. */
export async function dayStreak(services: Services, table: string, solver: Solver): Promise<number> {
  for (let days = FIRST_LOOK; ; days *= 4) {
    const latest = services.db.read(table).where(solver).orderBy('date', 'desc').limit(days);
    const streak = streakOf(await latest.pluck<string[]>('date'), today(services));
    if (streak < days) return streak;
  }
}

const streak = (services: Services, solver: Solver) => dayStreak(services, 'puzzle_days', solver);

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
  const { rating, solves } = await readProgress(services.db.read, solver);
  const thisMonth = await services.db
    .read('puzzle_solves')
    .where(solver)
    .where('finished_on', '>=', `${today(services).slice(0, 7)}-01`)
    .pluck<number[]>('id');
  const streaks = await Promise.all(
    poolsOf(game).map((pool) => streak(services, { ...solver, game: daysKey(game, pool) })),
  );
  return {
    ...person,
    rating,
    solved: solves.length,
    solvedThisMonth: thisMonth.length,
    proved: solves.filter(({ proved }) => proved).length,
    streak: Math.max(...streaks),
  };
}

/** Everyone with a rating in the game. */
export async function puzzleRanks(services: Services, game: PuzzleGame): Promise<PuzzleRank[]> {
  const { read } = services.db;
  const ratedIn = (table: string) => read(table).where({ game: game.id }).select('member_id');
  const people = await read('members')
    .whereIn('id', ratedIn('puzzle_solves'))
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
