import { z } from 'zod';
import { MOST_MOVES } from '../../engine/turns/match.js';
import { MOST_SEATS } from '../../engine/turns/seats.js';
import { MAX_STRENGTH } from '../../engine/turns/strength.js';
import { clientKey, count, digits, ending, gameData, level, listOf, ranks, seat } from './fields.js';
import { sentOptions, time, type Endpoints } from './fields.js';
import { Person } from './identity.js';
import { invitee, Player } from './matches.js';
import { trail } from './shelf.js';

const strength = count.max(MAX_STRENGTH);
const byHand = z.literal(true).describe('The strength was chosen by hand, and does not move "Match me".');
const seed = z.union([z.string(), z.number()]);
const forEachMove = <Item extends z.ZodType>(item: Item) => z.array(item).max(MOST_MOVES).readonly();

export const RecordRequest = z
  .object({
    key: clientKey,
    game: z.string(),
    options: sentOptions,
    seed,
    moves: forEachMove(z.unknown()),
    movers: forEachMove(seat).optional().describe('Who made each move. Left out, the first active seat.'),
    moveTimes: forEachMove(z.number().min(0)).optional(),
    ending: ending.nullable().default(null),
    mode: z.enum(['computer', 'local']),
    computer: z
      .object({
        seat: z.union([seat, z.array(seat).min(1).max(MOST_SEATS).readonly()]),
        level,
        version: count,
        strength: strength
          .optional()
          .describe('For "Match me", or with `byHand`. The host then works out the level.'),
        byHand: byHand.optional(),
      })
      .optional(),
    sitters: z
      .array(invitee.nullable())
      .max(MOST_SEATS)
      .readonly()
      .optional()
      .describe('On one screen, by seat: the member whose history the game goes into, or `null`.'),
    assisted: z.boolean().describe('A hint was taken, a move was undone, or the computer agreed to stop.'),
    finishedAt: time,
    trail: trail
      .optional()
      .describe('Of its save. A copy that has parted gets a key of its own, and is assisted.'),
  })
  .refine(({ mode, computer }) => (mode === 'computer') === (computer !== undefined), {
    path: ['computer'],
    error: 'must be given in mode "computer", and only there',
  })
  .refine(({ computer }) => !computer?.byHand || computer.strength !== undefined, {
    path: ['computer', 'strength'],
    error: 'must be given with "byHand"',
  })
  .refine(({ mode, sitters }) => mode === 'local' || sitters === undefined, {
    path: ['sitters'],
    error: 'can be given only in mode "local"',
  });
export type RecordRequest = z.infer<typeof RecordRequest>;

export const Recorded = z.object({ recorded: z.boolean() });
export type Recorded = z.infer<typeof Recorded>;

export const StrengthAnswer = z.object({
  strength: strength.describe('What the next game is played at.'),
  games: count.describe('The games played so far, counted until the strength has settled.'),
});
export type StrengthAnswer = z.infer<typeof StrengthAnswer>;

export const Uncounted = z
  .enum(['disproved', 'repeat'])
  .describe('Why a game is kept in its player’s history, and counts for nothing else.');
export type Uncounted = z.infer<typeof Uncounted>;

export const RecordSummary = z.object({
  id: z.string().describe('An online game goes by its match’s id, and a game from a device by its key.'),
  game: z.string(),
  options: gameData,
  mode: z.enum(['online', 'computer', 'local']),
  players: z
    .array(Player.nullable())
    .describe(
      'A computer’s seat is `null`. On one screen the sender holds every seat, unless some were given to members: then the rest are `null`.',
    ),
  teams: z.array(count).optional().describe('Each seat’s team, where there are partners.'),
  level: level.nullable(),
  levels: z.array(level.nullable()).optional().describe('By seat, at an online table with computers.'),
  strength: strength.nullable().describe('Of an opponent that had one in place of a fixed level.'),
  byHand: byHand.optional(),
  ranks,
  winner: seat.nullable(),
  reason: z.string().nullable().describe('Like `score` and `moveCount`, `null` if only the winner is known.'),
  score: listOf(z.number()).nullable(),
  moveCount: count.nullable(),
  assisted: z.boolean(),
  uncounted: Uncounted.nullable(),
  replayable: z.boolean(),
  finishedAt: time,
});
export type RecordSummary = z.infer<typeof RecordSummary>;

export const RecordPage = z.object({
  records: z.array(RecordSummary).describe('Newest first.'),
  next: z.string().nullable().describe('The `cursor` of the following page, if there is one.'),
});
export type RecordPage = z.infer<typeof RecordPage>;

export const RecordDetail = RecordSummary.extend({
  seed,
  moves: forEachMove(z.unknown()),
  movers: forEachMove(seat),
  moveTimes: forEachMove(z.number()),
  departures: listOf(z.object({ seat, afterMove: count })),
  ending: ending.nullable(),
});
export type RecordDetail = z.infer<typeof RecordDetail>;

const cursor = z
  .string()
  .regex(/^\d{1,15}_[^_]{1,40}$/, 'must be the "next" of an earlier page')
  .transform((text) => {
    const [id, finishedAt = ''] = text.split('_');
    return { id: Number(id), finishedAt };
  });

export const recordEndpoints = {
  'POST /records': { body: RecordRequest, answer: Recorded },
  'POST /computer-results': {
    body: z.object({
      key: clientKey,
      game: z.string(),
      level,
      result: z.enum(['won', 'lost', 'drawn']),
      strength: strength.nullish(),
    }),
    answer: Recorded,
  },
  'GET /records': {
    query: z.object({
      member: Person.shape.id.optional().describe('Whose games; by default the caller’s.'),
      game: z.string().optional(),
      cursor: cursor.optional(),
      limit: digits.min(1).max(100).default(30),
    }),
    answer: RecordPage,
  },
  'GET /records/:id': {
    query: z.object({
      member: Person.shape.id.optional().describe('Whose game is meant, where two members sent one key.'),
    }),
    answer: RecordDetail,
  },
  'GET /strengths/:game': { answer: StrengthAnswer },
} satisfies Endpoints;
