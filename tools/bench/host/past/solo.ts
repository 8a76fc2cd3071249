import { arcadeGames } from '../../../../engine/arcade/registry.js';
import { at, range } from '../../../../engine/core/lists.js';
import { pick, roll, seededRandom } from '../../../../engine/core/random.js';
import type { PuzzleGame } from '../../../../engine/puzzles/contract.js';
import { poolsOf } from '../../../../engine/puzzles/pools.js';
import { puzzleGames } from '../../../../engine/puzzles/registry.js';
import { placeIn, setsOf } from '../../../../engine/puzzles/sets.js';
import { challenges } from '../../../../engine/turns/registry.js';
import type { Transaction } from '../../../../host/db/database.js';
import { daysKey } from '../../../../host/puzzles/boards.js';
import { DAY, iso } from '../../../../host/support/time.js';
import { DAYS, insertAll, timeOf } from './rows.js';

/** The first puzzles of a set are left for the measured requests to solve. */
const UNSOLVED = 3;

export async function writeRuns(trx: Transaction, members: readonly string[], count: number): Promise<void> {
  const random = seededRandom(1);
  const runs = range(count).map((index) => {
    const { id: game, variants } = pick(random, arcadeGames);
    return {
      ...{
        member_id: pick(random, members),
        key: `past-run-${index}`,
        game,
        variant: pick(random, variants),
      },
      ...{ score: roll(random, 0, 500), ticks: 5000, finished_at: iso(timeOf(index, count)) },
    };
  });
  await insertAll(trx, 'arcade_runs', runs);
  await trx.raw(`INSERT INTO arcade_replays SELECT id, id, ? FROM arcade_runs`, [
    JSON.stringify(range(100).map((step) => [step * 50, step % 4])),
  ]);
  await trx.raw(`INSERT INTO arcade_totals
    SELECT game, variant, member_id, COUNT(*) FROM arcade_runs GROUP BY game, variant, member_id`);
  await trx.raw(`INSERT INTO honour_cursors SELECT 'runs', MAX(id) FROM arcade_runs`);
}

function solvesOf(game: PuzzleGame, members: readonly string[], share: number) {
  const ids = setsOf(game).flatMap((set) =>
    range(Math.round((set.count - UNSOLVED) * share)).map((index) => placeIn(set, UNSOLVED + 1 + index).id),
  );
  return ids.flatMap((puzzle_id, index) => {
    const finished_at = iso(timeOf(index, ids.length));
    return members.map((member_id) => ({
      ...{ member_id, game: game.id, puzzle_id, work: '{}', hints: index % 2, tries: 0, seconds: 60 },
      ...{ score: 1, proved: Number(game.hasProofs), stars: game.hasProofs ? 3 : 0, weight: 20 },
      ...{
        rating_before: 800,
        rating_after: 800 + (index % 2),
        finished_at,
        finished_on: finished_at.slice(0, 10),
      },
    }));
  });
}

/** Every member has solved this share of all puzzles, and has every daily's streak for that share of the years. */
export async function writePuzzles(
  trx: Transaction,
  members: readonly string[],
  share: number,
): Promise<void> {
  await insertAll(
    trx,
    'puzzle_solves',
    puzzleGames.flatMap((game) => solvesOf(game, members, share)),
  );
  await trx.raw(`INSERT INTO puzzle_results (member_id, game, puzzle_id, digest, hints, proved, stars, finished_at)
    SELECT member_id, game, puzzle_id, id, hints, proved, stars, finished_at FROM puzzle_solves`);
  await trx.raw(`INSERT INTO puzzle_totals SELECT game, member_id, COUNT(*), COUNT(*), SUM(proved),
    SUM(rating_after - rating_before) FROM puzzle_solves GROUP BY game, member_id`);
  await trx.raw(`INSERT OR REPLACE INTO honour_cursors SELECT 'puzzles', MAX(id) FROM puzzle_results`);

  const dates = range(Math.floor(DAYS * share)).map((ago) => iso(Date.now() - ago * DAY).slice(0, 10));
  const streaks = (games: readonly string[], figures: object) =>
    games.flatMap((game) =>
      members.flatMap((member_id) =>
        dates.map((date) => ({
          game,
          member_id,
          date,
          follows: Number(date !== at(dates, dates.length - 1)),
          ...figures,
        })),
      ),
    );
  const pools = puzzleGames.flatMap((game) => poolsOf(game).map((pool) => daysKey(game, pool)));
  await insertAll(trx, 'puzzle_days', streaks(pools, { hints: 0, seconds: 60, proved: 0 }));
  await insertAll(
    trx,
    'challenge_wins',
    streaks(
      challenges.map(({ game }) => game),
      { moves: 20 },
    ),
  );
}
