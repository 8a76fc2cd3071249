import { z } from 'zod';
import { FEWEST_SEATS, MOST_SEATS } from '../../engine/turns/seats.js';
import { SIDES } from '../../engine/turns/two-seats.js';
import { clientKey, count, gameData, level, listOf, ranks, seat, sentOptions } from './fields.js';
import { time, typedLine, type Endpoints } from './fields.js';
import { MAX_ID, MAX_NAME, Person } from './identity.js';

// Matches as they are listed, and invitations to them.

export const MatchStatus = z.enum(['invited', 'playing', 'finished', 'declined', 'cancelled']);
export type MatchStatus = z.infer<typeof MatchStatus>;

export const Player = Person.extend({
  guest: z.literal(true).optional(),
  computer: level.optional().describe('A computer plays this seat, from the start or for a person who left.'),
  left: z.literal(true).optional(),
  phrasesOnly: z.literal(true).optional().describe('A child or a guest, at a table that has both.'),
});
export type Player = z.infer<typeof Player>;

export const Declined = z.object({ kind: z.enum(['invitation', 'draw', 'takeback']), by: seat, to: seat });
export type Declined = z.infer<typeof Declined>;

export const MatchSummary = z.object({
  id: z.string(),
  game: z.string(),
  options: gameData,
  status: MatchStatus,
  createdBy: z.string(),
  players: z.array(Player),
  teams: z.array(count).optional().describe('Each seat’s team, where there are partners.'),
  moveCount: count,
  active: listOf(seat).describe('The seats that may move.'),
  turn: seat.nullable().describe('The first of `active`.'),
  awaited: listOf(seat).describe('The seats whose answer an invitation or an offer waits for.'),
  asked: seat.optional().describe('The first of `awaited` that is not to move, while the match is played.'),
  ranks: ranks.nullable().describe('By seat, from 1.'),
  winner: seat.nullable().describe('The first seat ranked 1, unless all tie.'),
  finishReason: z.string().nullable(),
  score: listOf(z.number()).nullable(),
  scoreSense: z.enum(['points', 'penalty', 'none']),
  createdAt: time,
  updatedAt: time,
  finishedAt: time.nullable(),
  version: count.describe('Raised by one with every change.'),
  sharedAt: time.optional().describe('When it was put on the big screen, if it is there.'),
  declined: Declined.optional().describe(
    'Who refused whom. A refused offer stands until its asker next acts.',
  ),
  unread: count
    .optional()
    .describe('What the caller has yet to read. Only in the list, a detail and a change.'),
});
export type MatchSummary = z.infer<typeof MatchSummary>;

export const ListedMatch = MatchSummary.extend({
  minutesLeft: count.optional().describe('For the move that is due, on a clock of days.'),
});
export type ListedMatch = z.infer<typeof ListedMatch>;

export const MatchList = z.object({
  matches: z.array(ListedMatch),
  declined: z.array(MatchSummary).optional().describe('Declined invitations that the caller has not seen.'),
});
export type MatchList = z.infer<typeof MatchList>;

export const BigScreen = z.object({
  matches: z.array(MatchSummary.extend({ rematchOf: z.string().nullable() })),
});
export type BigScreen = z.infer<typeof BigScreen>;

const waiting = z.array(z.object({ id: z.string(), game: z.string(), opponent: Player, updatedAt: time }));

export const WaitingSummary = z.object({
  invitations: z.array(z.object({ id: z.string(), game: z.string(), from: Player, createdAt: time })),
  yourMove: waiting,
  offers: waiting.describe('It is not the caller’s move, but an offer waits for their answer.'),
  counts: z.object({ invitations: count, yourMove: count }),
  child: z.literal(true).optional().describe('The caller is a child, and so has `GET /playtime` to keep to.'),
  childAsks: z.literal(true).optional().describe('For an admin: a child is asking for more time.'),
});
export type WaitingSummary = z.infer<typeof WaitingSummary>;

export const invitee = z.object({ id: z.string().trim().min(1).max(MAX_ID), name: typedLine(MAX_NAME) });

export const InvitedSeat = z.union([z.object({ computer: level }), invitee]);
export type InvitedSeat = z.infer<typeof InvitedSeat>;

export const InviteRequest = z
  .object({
    game: z.string(),
    options: sentOptions,
    seats: z
      .array(InvitedSeat)
      .min(FEWEST_SEATS)
      .max(MOST_SEATS)
      .optional()
      .describe('In seat order, the sender included.'),
    opponent: invitee.optional().describe('For two, in place of `seats`.'),
    seat: z.literal(SIDES).default(0).describe('With `opponent`: the sender’s.'),
    key: clientKey.optional(),
  })
  .refine(({ seats, opponent }) => !seats !== !opponent, {
    path: ['opponent'],
    error: 'must be given, or else "seats", but not both',
  });
export type InviteRequest = z.input<typeof InviteRequest>;

export const lobbyEndpoints = {
  'GET /summary': { answer: WaitingSummary },
  'GET /matches': { answer: MatchList },
  'GET /big-screen': { answer: BigScreen },
  'POST /matches': { body: InviteRequest, answer: MatchSummary },
  'POST /matches/:id/accept': { answer: MatchSummary },
  'POST /matches/:id/decline': { answer: MatchSummary },
  'POST /matches/:id/cancel': { answer: MatchSummary },
  'POST /matches/:id/rematch': { answer: MatchSummary },
} satisfies Endpoints;
