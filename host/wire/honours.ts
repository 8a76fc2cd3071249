import { z } from 'zod';
import { ArcadeStats } from './arcade.js';
import { count, day, seat, time, type Endpoints } from './fields.js';
import { Person } from './identity.js';
import { ChallengeDay, PuzzleRank } from './puzzles.js';

const MOST_AWARDS = 500;

const periods = <Row extends z.ZodType>(row: Row) => z.object({ month: z.array(row), all: z.array(row) });
export type Periods<Row> = Record<'month' | 'all', Row[]>;

const tally = z.object({ won: count, drawn: count, played: count });
export type Tally = z.infer<typeof tally>;

export const TallyRow = Person.extend({ game: z.string(), ...tally.shape });
export type TallyRow = z.infer<typeof TallyRow>;

export const RivalRow = TallyRow.extend({ rival: Person });
export type RivalRow = z.infer<typeof RivalRow>;

export const ComputerRow = TallyRow.extend({
  wins: z
    .object({ easy: count, normal: count, hard: count, master: count })
    .describe('Without hints or undo.'),
  points: count.describe('1, 2, 3 or 5 for each of `wins`, by level.'),
});
export type ComputerRow = z.infer<typeof ComputerRow>;

export const RatingRow = Person.extend({
  game: z.string(),
  rating: z.number(),
  games: count.describe('The games that the rating rests on.'),
  streak: count.describe('Wins in a row, now.'),
  longest: count,
});
export type RatingRow = z.infer<typeof RatingRow>;

export const Stats = periods(TallyRow)
  .extend({
    since: time,
    headToHead: periods(RivalRow),
    computer: periods(ComputerRow),
    ratings: z.array(RatingRow).describe('Highest first.'),
    streak: RatingRow.nullable().describe('The longest run of wins that is still going.'),
    puzzles: z.record(z.string(), z.array(PuzzleRank)).describe('By game.'),
    arcade: ArcadeStats,
  })
  .describe('Its own `month` and `all` are matches between members.');
export type Stats = z.infer<typeof Stats>;

export const TrendLine = Person.extend({
  variant: z.string().optional().describe('Only in an arcade game.'),
  points: z
    .array(z.object({ at: time, value: z.number() }))
    .describe('The latest ratings or scores, oldest first.'),
});
export type TrendLine = z.infer<typeof TrendLine>;

export const Trend = z.object({ lines: z.array(TrendLine) });
export type Trend = z.infer<typeof Trend>;

export const AwardInfo = z.object({
  id: z.string(),
  game: z.string(),
  metal: z.enum(['bronze', 'silver', 'gold']),
});
export type AwardInfo = z.infer<typeof AwardInfo>;

export const HeldAward = AwardInfo.extend({
  holders: z.array(Person.extend({ at: time })).describe('The earliest first.'),
});
export type HeldAward = z.infer<typeof HeldAward>;

export const Awards = z.object({ awards: z.array(HeldAward) });
export type Awards = z.infer<typeof Awards>;

export const NewAwards = z.object({ awards: z.array(AwardInfo) });
export type NewAwards = z.infer<typeof NewAwards>;

export const Challenges = z.object({ date: day, games: z.record(z.string(), ChallengeDay) });
export type Challenges = z.infer<typeof Challenges>;

export const ResultFigures = z.object({
  seats: z.array(
    z.object({
      rating: z
        .object({ before: z.number(), after: z.number() })
        .optional()
        .describe('If the game was rated.'),
      awards: z.array(AwardInfo).describe('Those that this game earned.'),
    }),
  ),
  scores: z
    .array(tally.extend({ seat, rival: seat }))
    .describe(
      'All that the caller, or else the first member, has played of this game against each opponent.',
    ),
});
export type ResultFigures = z.infer<typeof ResultFigures>;

const since = z.union([day, time], {
  error: 'must be a date such as 2026-12-01, or a time such as 2026-12-01T00:00:00Z',
});

export const honourEndpoints = {
  'GET /stats': { query: z.object({ since: since.optional() }), answer: Stats },
  'GET /stats/:game/trend': { answer: Trend },
  'GET /records/:id/figures': { answer: ResultFigures },
  'GET /awards': { answer: Awards },
  'GET /awards/new': { answer: NewAwards },
  'POST /awards/seen': { body: z.object({ ids: z.array(z.string()).max(MOST_AWARDS) }), answer: NewAwards },
  'GET /challenges': { answer: Challenges },
} satisfies Endpoints;
