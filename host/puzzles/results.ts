import { createHash } from 'node:crypto';
import type { PuzzleGame } from '../../engine/puzzles/contract.js';
import { dayNumber } from '../../engine/puzzles/daily.js';
import { dateIn } from '../../engine/puzzles/date-in.js';
import { dailyPlace } from '../../engine/puzzles/pools.js';
import { recordAttempt, type Attempt, type RecordedAttempt } from '../../engine/puzzles/progress.js';
import { isPool, type Pool, type PuzzlePlace } from '../../engine/puzzles/sets.js';
import type { Transaction } from '../db/database.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services/services.js';
import { storeOnce } from '../services/store-once.js';
import { DAY, iso } from '../support/time.js';
import type { PuzzleResult, PuzzleResultRequest } from '../wire/index.js';
import { daysKey, today } from './boards.js';
import { dayNotBegun } from './day-not-begun.js';
import { addToTotals, readSolve, readStanding, solveRow, type Solver } from './progress.js';
import { loadPuzzle } from './sets.js';
import { joinStreak } from './streaks.js';

/** A daily counts for its own day, however late it arrives. */
function dayOf(
  services: Services,
  game: PuzzleGame,
  pool: Pool,
  place: PuzzlePlace,
  claimed?: string,
): string {
  const fromToday = (days: number) => iso((dayNumber(today(services)) + days) * DAY).slice(0, 10);
  const days = claimed ? [claimed] : [0, -1, 1].map(fromToday);
  const day = days.find((date) => dailyPlace(game, date, pool).id === place.id);
  if (!day) throw new Refusal(400, 'wrong-day', `${place.id} is not the daily puzzle of ${days[0]}.`);
  if (day > today(services)) throw dayNotBegun(day);
  return day;
}

/** Only the day's first solve ranks. Its first proof adds to it, with any hints that the proof took. */
async function rankForDay(
  trx: Transaction,
  key: Solver & { date: string },
  attempt: Attempt,
  proved: boolean,
) {
  const { hints, tries, seconds } = attempt;
  await trx('puzzle_days')
    .insert({ ...key, hints, tries, seconds, proved })
    .onConflict()
    .ignore();
  await joinStreak(trx, 'puzzle_days', key);
  if (!proved) return;
  await trx('puzzle_days')
    .where({ ...key, proved: false })
    .update({ proved, hints: trx.raw('max(hints, ?)', [hints]) });
}

const describe = ({ kind, solve }: RecordedAttempt): string =>
  `${solve.id}: ${solve.proved ? 'proved' : 'solved'}${kind === 'proof' ? ' later' : ''}, ` +
  `${solve.seconds} s, hints ${solve.hints}, rating ${solve.before} to ${solve.after}`;

/** Judges an attempt, and stores what it changes in the member's solve. */
async function storeAttempt(
  trx: Transaction,
  game: PuzzleGame,
  solver: Solver,
  attempt: Attempt,
  when: { finished_at: string; finished_on: string },
) {
  const before = await readStanding(trx, solver);
  const earlier = await readSolve(trx, solver, attempt.place.id);
  const outcome = recordAttempt(game, { ...before, solves: earlier ? [earlier] : [] }, attempt);
  const { verdict, solve } = outcome;
  const work = JSON.stringify(attempt.work);
  if (earlier) {
    await trx('puzzle_solves')
      .where({ ...solver, puzzle_id: solve.id })
      .update({ ...solveRow(solve), ...(verdict.stars > earlier.stars && { work }) });
  } else {
    await trx('puzzle_solves').insert({ ...solver, ...solveRow(solve), work, ...when });
  }
  await addToTotals(trx, solver, solve, earlier);
  return { ...outcome, before: before.rating };
}

/** Judges a result and stores what it changes. Sending it again changes nothing. */
export async function takeResult(
  services: Services,
  caller: Caller,
  { game, place }: { game: PuzzleGame; place: PuzzlePlace },
  { play, hints, tries = 0, seconds, date, late, finishedAt }: PuzzleResultRequest,
): Promise<PuzzleResult> {
  const { clock, events, config } = services;
  const pool = isPool(place.set.id) ? place.set.id : undefined;
  const day = pool && dayOf(services, game, pool, place, date);
  const isRanked = !late || day === today(services);
  const puzzle = await loadPuzzle(game, place);
  const work = game.parseWork(play, puzzle);
  const solver = { member_id: caller.user.id, game: game.id };
  // A puzzle's result has no key, so it is known by what it says.
  const said = JSON.stringify([work, hints, tries, seconds, day, finishedAt]);
  const sent = {
    ...solver,
    puzzle_id: place.id,
    digest: createHash('sha256').update(said).digest('base64url'),
  };

  return storeOnce<Attempt, PuzzleResult>(services, {
    lock: `puzzle ${caller.user.id}`,
    async find(db) {
      if (!(await db('puzzle_results').where(sent).first('id'))) return undefined;
      const { rating } = await readStanding(db, solver);
      return { recorded: false, rescored: false, before: rating, after: rating, newBest: false };
    },
    // It is judged in the write, since the verdict depends on the solve that is stored.
    check: () => ({ place, puzzle, work, hints, tries, seconds }),
    async store(trx, attempt) {
      const finished = clock.dateOf(finishedAt);
      const when = { finished_at: iso(finished), finished_on: dateIn(config.timeZone, finished) };
      const outcome = await storeAttempt(trx, game, solver, attempt, when);
      const { kind, verdict, solve, newBest, before, progress } = outcome;
      const afterwards = { hints: solve.hints, proved: solve.proved, stars: solve.stars };
      await trx('puzzle_results').insert({ ...sent, ...afterwards, finished_at: when.finished_at });
      if (pool && day && isRanked)
        await rankForDay(trx, { ...solver, game: daysKey(game, pool), date: day }, attempt, verdict.proved);
      if (kind !== 'repeat')
        await events.add(trx, { event: `${game.id}.solve`, origin: caller, detail: describe(outcome) });
      return {
        recorded: kind === 'first',
        rescored: kind === 'proof',
        before,
        after: progress.rating,
        newBest,
      };
    },
  });
}
