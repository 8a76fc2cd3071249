import { awardsEarned } from '../../engine/core/award.js';
import { puzzleAwards } from '../../engine/puzzles/awards.js';
import type { PuzzleGame } from '../../engine/puzzles/contract.js';
import { dailyPlace, dateIn, dayNumber } from '../../engine/puzzles/daily.js';
import { findSolve, recordAttempt, type Attempt, type Outcome } from '../../engine/puzzles/progress.js';
import { DAILY, type PuzzlePlace } from '../../engine/puzzles/sets.js';
import { dayNotBegun } from './day-not-begun.js';
import type { Transaction } from '../db/database.js';
import { grantAwards } from '../honours/awards.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services/services.js';
import { DAY, iso } from '../support/time.js';
import type { PuzzleResult, PuzzleResultRequest } from '../wire/index.js';
import { today } from './boards.js';
import { presentProgress, readProgress, solveRow, type Solver } from './progress.js';
import { loadPuzzle } from './sets.js';

/** A daily counts for its own day, however late it arrives. */
function dayOf(services: Services, game: PuzzleGame, place: PuzzlePlace, claimed?: string): string {
  const fromToday = (days: number) => iso((dayNumber(today(services)) + days) * DAY).slice(0, 10);
  const days = claimed ? [claimed] : [0, -1, 1].map(fromToday);
  const day = days.find((date) => dailyPlace(game, date).id === place.id);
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
  const { hints, seconds } = attempt;
  await trx('puzzle_days')
    .insert({ ...key, hints, seconds, proved })
    .onConflict()
    .ignore();
  if (!proved) return;
  await trx('puzzle_days')
    .where({ ...key, proved: false })
    .update({ proved, hints: trx.raw('max(hints, ?)', [hints]) });
}

const describe = ({ kind, solve }: Outcome): string =>
  `${solve.id}: ${solve.proved ? 'proved' : 'solved'}${kind === 'proof' ? ' later' : ''}, ` +
  `${solve.seconds} s, hints ${solve.hints}, rating ${solve.before} to ${solve.after}`;

/** Judges a result and stores what it changes. Sending it again changes nothing. */
export async function takeResult(
  services: Services,
  caller: Caller,
  { game, place }: { game: PuzzleGame; place: PuzzlePlace },
  { play, hints, tries = 0, seconds, date, finishedAt }: PuzzleResultRequest,
): Promise<PuzzleResult> {
  const { clock, db, events, config } = services;
  const day = place.set.id === DAILY ? dayOf(services, game, place, date) : undefined;
  const puzzle = await loadPuzzle(game, place);
  const attempt = { place, puzzle, work: game.parseWork(play, puzzle), hints, tries, seconds };
  const solver = { member_id: caller.user.id, game: game.id };
  const finished = clock.dateOf(finishedAt);

  // Read and written as one, so that neither another result nor a restore comes between.
  return db.write(async (trx) => {
    const before = await readProgress(trx, solver);
    const outcome = recordAttempt(game, before, attempt);
    const { kind, verdict, solve, newBest, progress } = outcome;
    const work = JSON.stringify(attempt.work);
    const earlier = findSolve(before, place.id);
    if (earlier) {
      await trx('puzzle_solves')
        .where({ ...solver, puzzle_id: place.id })
        .update({ ...solveRow(solve), ...(verdict.stars > earlier.stars && { work }) });
    } else {
      const when = { finished_at: iso(finished), finished_on: dateIn(config.timeZone, finished) };
      await trx('puzzle_solves').insert({ ...solver, ...solveRow(solve), work, ...when });
    }
    if (day) await rankForDay(trx, { ...solver, date: day }, attempt, verdict.proved);
    await grantAwards(trx, caller.user.id, awardsEarned(puzzleAwards, game.id, progress), iso(finished));
    if (kind !== 'repeat')
      await events.add(trx, { event: `${game.id}.solve`, origin: caller, detail: describe(outcome) });
    return {
      recorded: kind === 'first',
      rescored: kind === 'proof',
      before: before.rating,
      after: progress.rating,
      newBest,
      me: presentProgress(game, progress),
    };
  });
}
