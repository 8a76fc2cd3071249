import { z } from 'zod';
import { MAX_COUNT, MAX_SECONDS, type PuzzleGame } from '../../engine/puzzles/contract.js';
import { isDate } from '../../engine/puzzles/daily.js';
import { puzzleGames } from '../../engine/puzzles/registry.js';
import { findPlace } from '../../engine/puzzles/sets.js';
import { check } from '../routing/api.js';
import { Refusal } from '../http/refusal.js';
import { route, type Route } from '../routing/route.js';
import type { Daily, Proofs, PuzzleBoard, PuzzleResultRequest } from '../wire/index.js';
import { dailyOf, proofsOf, puzzleRanks, today } from './boards.js';
import { presentProgress, readProgress } from './progress.js';
import { takeResult } from './results.js';

const count = z.int().min(0).max(MAX_COUNT);

const resultSchema: z.ZodType<PuzzleResultRequest> = z.object({
  play: z.looseObject({}),
  hints: count,
  tries: count.optional(),
  seconds: z.number().min(0).max(MAX_SECONDS).transform(Math.round),
  date: z.string().refine(isDate, 'must be a date such as 2027-01-31').optional(),
  finishedAt: z.iso.datetime({ offset: true }).optional(),
});

function locate(game: PuzzleGame, id: string) {
  const place = findPlace(game, id);
  if (!place) throw new Refusal(404, 'unknown-puzzle', 'There is no such puzzle.');
  return { game, place };
}

const routesOf = (game: PuzzleGame): Route[] => [
  route({
    method: 'GET',
    path: `/${game.id}/me`,
    access: 'member',
    summary: "The caller's rating, and progress by level and puzzle",
    handle: async ({ services, caller }) =>
      presentProgress(
        game,
        await readProgress(services.db.read, { member_id: caller.user.id, game: game.id }),
      ),
  }),
  route({
    method: 'POST',
    path: `/${game.id}/:id/result`,
    access: 'member',
    summary: 'Judge, rate and store a solved puzzle',
    // An unknown puzzle is 404 whatever the body holds, so the body is checked second.
    body: z.unknown(),
    handle: ({ services, caller, param, body }) =>
      takeResult(services, caller, locate(game, param('id')), check(resultSchema, body)),
  }),
  route({
    method: 'GET',
    path: `/${game.id}/board`,
    access: 'member',
    summary: "The family's ratings, solves and streaks",
    handle: async ({ services }): Promise<PuzzleBoard> => ({
      hasProofs: game.hasProofs,
      members: await puzzleRanks(services, game),
    }),
  }),
];

const proofsRoute = (game: PuzzleGame): Route =>
  route({
    method: 'GET',
    path: `/${game.id}/:id/proofs`,
    access: 'member',
    summary: "Members' proofs of a puzzle; of today's, once the caller has proved it",
    handle: async ({ services, caller, param }): Promise<Proofs> => ({
      proofs: await proofsOf(services, locate(game, param('id')), caller.user.id),
    }),
  });

export const puzzleRoutes: Route[] = [
  ...puzzleGames.flatMap(routesOf),
  ...puzzleGames.filter(({ hasProofs }) => hasProofs).map(proofsRoute),
  route({
    method: 'GET',
    path: '/puzzles/daily',
    access: 'member',
    summary: "Today's date, and each game's daily puzzle with its solvers",
    async handle({ services, caller }): Promise<Daily> {
      const date = today(services);
      const games: Daily['games'] = {};
      for (const game of puzzleGames) games[game.id] = await dailyOf(services, game, date, caller.user.id);
      return { date, zone: services.config.timeZone, games };
    },
  }),
];
