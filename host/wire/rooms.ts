import { z } from 'zod';
import { MOST_SEATS } from '../../engine/turns/seats.js';
import { ArcadeReport } from './arcade.js';
import { count, done, level, listOf, ranks, sentOptions, typedLine, type Endpoints } from './fields.js';
import { MAX_ID, Person } from './identity.js';

// A games night: the people in front of one TV, and what they play.

const MAX_VISITOR_NAME = 30;

export const Reaction = z.enum(['heart', 'star', 'laugh', 'wow', 'tear', 'rocket']);
export type Reaction = z.infer<typeof Reaction>;

export const SeriesKind = z.enum(['winner-stays', 'round-robin']);
export type SeriesKind = z.infer<typeof SeriesKind>;

export const RoomPerson = Person.extend({
  guest: z.literal(true).optional(),
  presence: z.enum(['here', 'away', 'left']),
  watching: z.boolean().describe('They have asked for no seat.'),
  played: count,
  wins: count,
  points: count,
  place: z.int().min(1).describe('By points and then by wins. Those who tie share it.'),
});
export type RoomPerson = z.infer<typeof RoomPerson>;

export const Race = z.object({
  variant: z.string(),
  seed: count,
  runs: listOf(z.object({ score: count, finished: z.boolean() })).describe(
    'By seat. Until a run is finished, its score is what the racer’s page last said.',
  ),
});
export type Race = z.infer<typeof Race>;

export const Round = z
  .object({
    number: z.int().min(1),
    game: z.string(),
    people: listOf(z.string().nullable()).describe('By seat, with `null` for a computer.'),
    ranks: ranks.nullable().describe('By seat, once it is over.'),
    matchId: z.string().optional(),
    race: Race.optional(),
  })
  .describe('One game of the evening: a match or a race.');
export type Round = z.infer<typeof Round>;

export const Room = z.object({
  code: z.string(),
  version: count,
  people: z.array(RoomPerson).describe('In the order of the standings.'),
  waiting: z.array(Person).describe('Visitors who have asked to be let in.'),
  queue: z.array(z.string()).describe('Who can be given a seat, the one who has waited longest first.'),
  round: Round.nullable().describe('The latest, unless it was stopped.'),
  series: z
    .object({
      kind: SeriesKind,
      game: z.string(),
      next: listOf(z.string()).nullable().describe('The two who play next, by seat, if there are any.'),
    })
    .nullable(),
  podium: z.boolean(),
});
export type Room = z.infer<typeof Room>;

const ListedRoom = z.object({
  code: z.string(),
  people: z.array(Person),
  round: z
    .object({ number: Round.shape.number, people: Round.shape.people })
    .optional()
    .describe('The one that is being played.'),
});

const about = <Kind extends string>(kind: Kind) => z.object({ kind: z.literal(kind), code: z.string() });

export const RoomEvent = z
  .discriminatedUnion('kind', [
    about('changed').extend({ room: Room }),
    about('closed'),
    about('reaction').extend({ from: Person, reaction: Reaction }),
    about('score').extend({ round: count, seat: count, score: count }),
  ])
  .describe('The stream’s `room` event.');
export type RoomEvent = z.infer<typeof RoomEvent>;

export const RoundRequest = z.object({
  game: z.string(),
  options: sentOptions,
  variant: z.string().optional().describe('For a race. By default, the game’s first.'),
  people: z
    .array(z.string().max(MAX_ID))
    .min(1)
    .max(MOST_SEATS)
    .optional()
    .describe('In seat order. By default, the head of the room’s `queue`.'),
  level: level.default('normal').describe('Of the computers in the other seats.'),
  series: SeriesKind.optional().describe('For two seats: the game is the first of a series.'),
});
export type RoundRequest = z.output<typeof RoundRequest>;

export const VisitorStatus = z.object({
  status: z
    .enum(['new', 'waiting', 'in', 'left', 'member'])
    .describe('`member`: the device is the family’s.'),
});
export type VisitorStatus = z.infer<typeof VisitorStatus>;

export const roomEndpoints = {
  'GET /rooms': {
    answer: z.object({ rooms: z.array(ListedRoom) }),
  },
  'POST /rooms': { answer: z.object({ code: z.string(), url: z.string() }) },
  'GET /rooms/:code': { query: z.object({ as: z.literal('onlooker').optional() }), answer: Room },
  'POST /rooms/:code/join': { body: z.object({ watching: z.boolean().optional() }), answer: Room },
  'POST /rooms/:code/people/:person/admit': { answer: Room },
  'POST /rooms/:code/people/:person/remove': { answer: done },
  'POST /rooms/:code/rounds': { body: RoundRequest, answer: Room },
  'POST /rooms/:code/next': { answer: Room },
  'POST /rooms/:code/stop': { answer: Room },
  'POST /rooms/:code/reactions': { body: z.object({ reaction: Reaction }), answer: done },
  'POST /rooms/:code/race/score': { body: z.object({ round: count, score: count }), answer: done },
  'POST /rooms/:code/race/run': {
    body: ArcadeReport.pick({ log: true }).extend({ round: count }),
    answer: Room,
  },
  'POST /rooms/:code/podium': { body: z.object({ shown: z.boolean() }), answer: Room },
  'POST /rooms/:code/close': { answer: done },
  'GET /api/household/visitors/:code': { answer: VisitorStatus },
  'POST /api/household/visitors/:code': {
    body: z.object({ name: typedLine(MAX_VISITOR_NAME) }),
    answer: VisitorStatus,
  },
} satisfies Endpoints;
