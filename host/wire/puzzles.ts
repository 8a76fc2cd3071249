import { z } from 'zod';
import { MAX_COUNT, MAX_SECONDS } from '../../engine/puzzles/contract.js';
import { isDate } from '../../engine/puzzles/daily.js';
import { DAILY, GENTLE } from '../../engine/puzzles/sets.js';
import { count, digits, day, gameData, listOf, time, type Endpoints } from './fields.js';
import { Person } from './identity.js';

const anyWork: z.ZodType = gameData;

export const PuzzleResultRequest = z.object({
  play: anyWork.describe('The host judges it by the rules, and works out score and rating itself.'),
  hints: count.max(MAX_COUNT),
  tries: count.max(MAX_COUNT).optional(),
  seconds: z.number().min(0).max(MAX_SECONDS).transform(Math.round),
  date: z
    .string()
    .refine(isDate, 'must be a date such as 2027-01-31')
    .optional()
    .describe('For a daily puzzle, its day. Left out, that must be today or yesterday.'),
  late: z
    .boolean()
    .optional()
    .describe('A daily that was begun after its day. It makes no rank and no streak.'),
  finishedAt: time.optional(),
});
export type PuzzleResultRequest = z.input<typeof PuzzleResultRequest>;

const solve = z.object({
  id: z.string(),
  score: z.number().describe('From 0 to 1.'),
  proved: z.boolean(),
  stars: count,
  hints: count,
  tries: count,
  seconds: count,
  bestSeconds: count.nullable().describe('The quickest solve without hints.'),
  weight: z.number().describe('The K that it was rated with.'),
  before: z.number(),
  after: z.number(),
});

export const PuzzleProgress = z.object({
  rating: z.number(),
  rated: count.describe('Solves that the rating rests on.'),
  solves: listOf(solve).describe('First solves, oldest first, but for those that are `kept`.'),
  kept: count.describe('So many at the start of the asker’s own list stand, and are left out.'),
  mark: z.string().describe('To send with the next request.'),
  levels: z
    .record(
      z.string(),
      z.object({ solved: count, proved: count, total: count, bestSeconds: count.nullable() }),
    )
    .optional()
    .describe('Only where none is `kept`.'),
});
export type PuzzleProgress = z.infer<typeof PuzzleProgress>;

export const PuzzleResult = z.object({
  recorded: z.boolean().describe('This was the first solve.'),
  rescored: z.boolean().describe('This was the first proof of an earlier solve.'),
  before: z.number().describe('The member’s rating before this result.'),
  after: z.number(),
  newBest: z.boolean(),
});
export type PuzzleResult = z.infer<typeof PuzzleResult>;

export const DailySolver = Person.extend({ hints: count, tries: count, seconds: count, proved: z.boolean() });
export type DailySolver = z.infer<typeof DailySolver>;

export const DailyPuzzle = z.object({
  id: z.string(),
  solvers: z.array(DailySolver).describe('Best first.'),
  streak: count.describe('The caller’s.'),
});
export type DailyPuzzle = z.infer<typeof DailyPuzzle>;

export const ChallengeDay = z.object({
  winners: z.array(Person.extend({ moves: count })).describe('Fewest moves first.'),
  streak: count.describe('The caller’s days in a row.'),
});
export type ChallengeDay = z.infer<typeof ChallengeDay>;

export const Daily = z.object({
  date: day,
  zone: z.string().describe('The time zone at whose midnight the day turns.'),
  games: z.record(z.string(), DailyPuzzle),
  gentle: z.record(z.string(), DailyPuzzle).describe('Of the games that have a second daily, for children.'),
  challenges: z.record(z.string(), ChallengeDay),
});
export type Daily = z.infer<typeof Daily>;

export const SolvedDays = z.object({
  onTime: z.array(day).describe('Those that count for a streak, oldest first.'),
  late: z.array(day).describe('Those begun after their day.'),
});
export type SolvedDays = z.infer<typeof SolvedDays>;

export const PuzzleCalendar = z.object({
  pools: z.array(SolvedDays.extend({ game: z.string(), pool: z.enum([DAILY, GENTLE]) })),
});
export type PuzzleCalendar = z.infer<typeof PuzzleCalendar>;

export const PuzzleRank = Person.extend({
  rating: z.number(),
  solved: count,
  solvedThisMonth: count,
  proved: count,
  streak: count,
});
export type PuzzleRank = z.infer<typeof PuzzleRank>;

export const PuzzleBoard = z.object({
  hasProofs: z.boolean(),
  members: z.array(PuzzleRank).describe('Highest rating first.'),
});
export type PuzzleBoard = z.infer<typeof PuzzleBoard>;

export const MemberProof = Person.extend({ play: z.unknown(), stars: count });
export type MemberProof = z.infer<typeof MemberProof>;

export const Proofs = z.object({ proofs: z.array(MemberProof).describe('Most stars first.') });
export type Proofs = z.infer<typeof Proofs>;

/** Those that begin with `:game` are served once for each puzzle game, under its id. */
export const puzzleEndpoints = {
  'GET /:game/me': {
    query: z.object({
      mark: z.string().max(64).optional().describe('Of an earlier answer.'),
      known: digits.min(0).optional().describe('How many solves the asker still has as they were then.'),
    }),
    answer: PuzzleProgress,
  },
  'POST /:game/:id/result': { body: PuzzleResultRequest, answer: PuzzleResult },
  'GET /:game/board': { answer: PuzzleBoard },
  'GET /:game/:id/proofs': { answer: Proofs },
  'GET /puzzles/daily': { answer: Daily },
  'GET /puzzles/calendar': { answer: PuzzleCalendar },
} satisfies Endpoints;
