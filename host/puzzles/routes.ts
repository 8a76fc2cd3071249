import type { PuzzleGame } from '../../engine/puzzles/contract.js';
import { poolsOf } from '../../engine/puzzles/pools.js';
import { puzzleGames } from '../../engine/puzzles/registry.js';
import { findPlace } from '../../engine/puzzles/sets.js';
import { Refusal } from '../http/refusal.js';
import { route, type Route } from '../routing/route.js';
import type { PuzzleCalendar } from '../wire/index.js';
import { proofsOf, puzzleRanks } from './boards.js';
import { solvedDays } from './days.js';
import { readProgress } from './progress.js';
import { takeResult } from './results.js';

function locate(game: PuzzleGame, id: string) {
  const place = findPlace(game, id);
  if (!place) throw new Refusal(404, 'unknown-puzzle', 'There is no such puzzle.');
  return { game, place };
}

const routesOf = (game: PuzzleGame): Route[] => [
  route('GET /:game/me', {
    access: 'member',
    summary: "The caller's rating, and progress by level and puzzle",
    handle: ({ services, caller, query }) => readProgress(services, game, caller.user.id, query),
  }),
  route('POST /:game/:id/result', {
    access: 'member',
    summary: 'Judge, rate and store a solved puzzle',
    checkPath: (param) => locate(game, param('id')),
    handle: ({ services, caller, param, body }) =>
      takeResult(services, caller, locate(game, param('id')), body),
  }),
  route('GET /:game/board', {
    access: 'member',
    summary: "The family's ratings, solves and streaks",
    handle: async ({ services }) => ({
      hasProofs: game.hasProofs,
      members: await puzzleRanks(services, game),
    }),
  }),
];

const proofsRoute = (game: PuzzleGame): Route =>
  route('GET /:game/:id/proofs', {
    access: 'member',
    summary: "Members' proofs of a puzzle; of today's, once the caller has proved it",
    handle: async ({ services, caller, param }) => ({
      proofs: await proofsOf(services, locate(game, param('id')), caller.user.id),
    }),
  });

const underOwnId = (game: PuzzleGame): Route[] =>
  [...routesOf(game), ...(game.hasProofs ? [proofsRoute(game)] : [])].map((each) => ({
    ...each,
    path: each.path.replace(':game', game.id),
  }));

export const puzzleRoutes: Route[] = [
  ...puzzleGames.flatMap(underOwnId),
  route('GET /puzzles/calendar', {
    access: 'member',
    summary: 'The past days whose puzzles the caller has solved',
    async handle({ services, caller }) {
      const pools: PuzzleCalendar['pools'] = [];
      for (const game of puzzleGames)
        for (const pool of poolsOf(game))
          pools.push({ game: game.id, pool, ...(await solvedDays(services, game, pool, caller.user.id)) });
      return { pools };
    },
  }),
];
