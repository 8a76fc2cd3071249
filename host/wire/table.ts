import { z } from 'zod';
import { OFFER_STEPS } from '../../engine/turns/offers.js';
import { clientKey, count, digits, feedEvent, gameData, listOf, position, seat } from './fields.js';
import { time, typedLine, type Endpoints } from './fields.js';
import { MatchStatus, MatchSummary } from './matches.js';
import type { PageNotice } from './notices.js';
import type { PeopleEvent } from './people.js';
import type { RoomEvent } from './rooms.js';
import type { SaveEvent } from './shelf.js';

// One match as it is played.

const MAX_MESSAGE = 120;

export const Phrase = z
  .enum(['goodGame', 'niceOne', 'yourMove', 'rematch'])
  .describe('A ready-made line, which each reader may word in their own language.');
export type Phrase = z.infer<typeof Phrase>;

export const ChatMessage = z.object({
  id: count,
  by: seat,
  text: z.string(),
  phrase: Phrase.optional(),
  afterMove: count,
  at: time,
});
export type ChatMessage = z.infer<typeof ChatMessage>;

export const OfferState = z.object({
  offeredBy: seat.nullable(),
  agreed: listOf(seat).optional().describe('The others who have accepted, while it waits for more.'),
  canOffer: z.boolean().describe('Whether the recipient may offer now.'),
});
export type OfferState = z.infer<typeof OfferState>;

export const MatchClock = z.object({
  control: z
    .object({
      minutes: z.number(),
      increment: z.number(),
      days: z
        .number()
        .optional()
        .describe('With it, `minutes` is the same time, given afresh for each move.'),
    })
    .describe('Seat 0’s.'),
  left: listOf(z.number()).describe('Milliseconds, as the answer was written.'),
  running: seat.nullable(),
});
export type MatchClock = z.infer<typeof MatchClock>;

export const GoOnVote = z.object({ votes: listOf(seat), needed: count });
export type GoOnVote = z.infer<typeof GoOnVote>;

/** What a detail and a change both carry in full. */
const matchHead = MatchSummary.extend({
  takebacks: count,
  draw: OfferState.optional().describe('Only while playing.'),
  takeback: OfferState.optional().describe('Only while playing.'),
  mayOpen: z
    .literal(true)
    .optional()
    .describe('The recipient sent this invitation, and may make its first move now.'),
  clock: MatchClock.optional(),
  timeLeft: z
    .number()
    .optional()
    .describe('Milliseconds that the active seats have, while a countdown runs.'),
  goOn: GoOnVote.optional().describe('While those who have moved may vote to go on without the others.'),
  rematch: z
    .object({ id: z.string(), status: MatchStatus, offeredBy: seat, awaited: listOf(seat).optional() })
    .optional()
    .describe('The open or started match that follows this one, with seats counted as in this one.'),
});
export type MatchHead = z.infer<typeof matchHead>;

export const MatchDetail = matchHead.extend({
  state: position.describe('The recipient’s view.'),
  feed: z.array(feedEvent),
  messages: z.array(ChatMessage),
  moves: z.array(gameData).optional().describe('Every move so far, where nothing is hidden.'),
  legalMoves: z.array(gameData).optional(),
});
export type MatchDetail = z.infer<typeof MatchDetail>;

export const MatchChange = matchHead
  .extend({
    move: gameData.optional().describe('The move just played, where nothing is hidden.'),
    state: position.optional().describe('The new view, when it changed and `move` does not say how.'),
    feed: z
      .array(feedEvent)
      .describe('The newest events. They end at `moveCount`, so after a takeback the feed is cut to that.'),
    message: ChatMessage.optional(),
  })
  .describe('The stream’s `match` event, and the answer to `Prefer: return=minimal`.');
export type MatchChange = z.infer<typeof MatchChange>;

/** What `GET /stream` sends. `ping` comes as it opens and every 20 s; `resync` means "fetch everything". */
export interface StreamEvents {
  match: MatchChange;
  room: RoomEvent;
  people: PeopleEvent;
  save: SaveEvent;
  notice: PageNotice;
  ping: Record<string, never>;
  resync: Record<string, never>;
}

export const MoveRequest = z.object({
  move: z.unknown().optional(),
  moveCount: count,
  moveId: clientKey.optional(),
  takebacks: count.optional(),
});
export type MoveRequest = z.input<typeof MoveRequest>;

const as = z.literal('onlooker').optional();
const answer = z.union([MatchDetail, MatchChange]);
const offerStep = z.object({ action: z.enum(OFFER_STEPS) });

export const tableEndpoints = {
  'GET /stream': { query: z.object({ as }) },
  'GET /matches/:id': { query: z.object({ legal: z.string().optional(), as }), answer: MatchDetail },
  'GET /matches/:id/view': {
    query: z.object({ ply: digits.min(0), as }),
    answer: z.object({ state: position.describe('The recipient’s view after `ply` moves.') }),
  },
  'POST /matches/:id/moves': { body: MoveRequest, answer },
  'POST /matches/:id/resign': { answer },
  'POST /matches/:id/go-on': { answer },
  'POST /matches/:id/draw': { body: offerStep, answer },
  'POST /matches/:id/takeback': { body: offerStep, answer },
  'POST /matches/:id/big-screen': { body: z.object({ shared: z.boolean() }), answer },
  'POST /matches/:id/read': {
    body: z.object({ upTo: count.describe('The last message’s id, or 0.') }),
    answer,
  },
  'POST /matches/:id/messages': {
    body: z.object({ text: typedLine(MAX_MESSAGE), phrase: Phrase.optional(), after: count.optional() }),
    answer,
  },
} satisfies Endpoints;
