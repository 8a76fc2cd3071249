import type { Knex } from 'knex';
import { findArcadeGame } from '../../engine/arcade/registry.js';
import { findPuzzleGame } from '../../engine/puzzles/registry.js';
import { findTurnGame } from '../../engine/turns/registry.js';
import { Refusal } from '../http/refusal.js';
import { puzzleRanks } from '../puzzles/boards.js';
import type { Services } from '../services/services.js';
import type { Person, TrendLine } from '../wire/index.js';
import { catchUp } from './catch-up.js';

export const MOST_POINTS = 100;
const NEWEST_FIRST = 'finished_at DESC, id DESC';

type Owner = Omit<TrendLine, 'points'>;

const ownersIn = (db: Knex, table: string, game: string, ...more: string[]) =>
  db(table)
    .where({ game })
    .join('members', 'members.id', 'member_id')
    .orderBy('name')
    .select<Owner[]>('members.id', 'name', ...more);

/** `rows` come newest first. */
async function lineOf(owner: Owner, rows: Knex.QueryBuilder, value: string): Promise<TrendLine> {
  const latest = await rows
    .limit(MOST_POINTS)
    .select<TrendLine['points']>('finished_at as at', `${value} as value`);
  return { ...owner, points: latest.reverse() };
}

/** A later proof raises what an old solve gained, so the line is worked back from today's rating. */
async function puzzleLine(db: Knex, game: string, { id, name, rating }: Person & { rating: number }) {
  const gains = db('puzzle_solves')
    .where({ game, member_id: id })
    .select('id', 'finished_at', db.raw('rating_after - rating_before AS gain'));
  const line = await lineOf({ id, name }, db.from(gains).orderByRaw(NEWEST_FIRST), 'gain');
  let running = line.points.reduce((left, { value }) => left - value, rating);
  return { ...line, points: line.points.map(({ at, value }) => ({ at, value: (running += value) })) };
}

/** Each member's latest ratings in a game, or in an arcade game their latest scores. */
export async function trendOf(services: Services, game: string): Promise<TrendLine[]> {
  const db = services.db.read;
  const puzzle = findPuzzleGame(game);
  if (puzzle) {
    const solvers = (await puzzleRanks(services, puzzle)).filter(({ solved }) => solved > 0);
    return Promise.all(solvers.map((solver) => puzzleLine(db, game, solver)));
  }
  if (findArcadeGame(game)) {
    const runsOf = ({ id, variant }: Owner) =>
      db('arcade_runs').where({ game, variant, member_id: id }).orderByRaw(NEWEST_FIRST);
    const owners = await ownersIn(db, 'arcade_totals', game, 'variant');
    return Promise.all(owners.map((owner) => lineOf(owner, runsOf(owner), 'score')));
  }
  if (!findTurnGame(game)) throw new Refusal(404, 'unknown-game', 'There is no such game.');
  await catchUp(services, 'ratings');
  const stepsOf = ({ id }: Owner) =>
    db('rating_steps').where({ game, member_id: id }).orderBy('games', 'desc');
  const owners = await ownersIn(db, 'ratings', game);
  return Promise.all(owners.map((owner) => lineOf(owner, stepsOf(owner), 'rating')));
}
