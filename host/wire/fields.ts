import { z } from 'zod';
import { LEVELS } from '../../engine/turns/computer.js';
import type { FeedEvent, Position } from '../../engine/turns/contract.js';
import type { Ending } from '../../engine/turns/match.js';
import { MOST_SEATS } from '../../engine/turns/seats.js';
import { oneLine } from '../support/text.js';

/** What one route takes and gives. It has no `answer` if that is not JSON. */
export interface Endpoint {
  query?: z.ZodType;
  body?: z.ZodType;
  answer?: z.ZodType;
}

export type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

/** By method and path. A path under `/api/` is the front door's, and any other lies under `/games/api`. */
export type Endpoints = Record<`${Method} /${string}`, Endpoint>;

export const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();
export const count = z.int().min(0);
export const time = z.iso.datetime({ offset: true });
export const day = z.iso.date();
/** A whole number in a query. */
export const digits = z.coerce.number<number>().int();
export const done = z.object({ ok: z.boolean() });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const timeZone = z.string().max(64).refine(isTimeZone, 'must be a time zone such as Europe/Moscow');

/** What a person typed into a one-line field. An emoji counts as one character. */
export const typedLine = (max: number) =>
  z
    .string()
    .overwrite(oneLine)
    .min(1, 'must not be blank')
    .refine((text) => [...text].length <= max, `must be at most ${max} characters`);

/** A key that a client makes up, so that a request sent twice counts once. */
export const clientKey = z.string().regex(/^[\w-]{8,64}$/, 'must be 8 to 64 of A-Z a-z 0-9 _ -');

export const seat = count.max(MOST_SEATS - 1);
export const level = z.enum(LEVELS);
export const ranks = listOf(z.int().min(1));

/** Options, a move or the work on a puzzle, in the game's own shape. */
export const gameData: z.ZodType<object, object> = z.looseObject({});
/** The game's rules check them, and name what is wrong. */
export const sentOptions = z.unknown().default({});

export const position: z.ZodType<Position, Position> = z.looseObject({
  status: z.union([
    z.looseObject({ kind: z.literal('playing'), turn: seat, active: listOf(seat).optional() }),
    z.looseObject({
      kind: z.literal('finished'),
      winner: seat.nullable(),
      reason: z.string(),
      ranks: ranks.optional(),
    }),
  ]),
});

export const feedEvent: z.ZodType<FeedEvent, FeedEvent> = z.looseObject({ by: seat, kind: z.string() });

const stopped = z.object({ seat, spentMs: z.number().min(0) }).optional();

export const ending: z.ZodType<Ending, Ending> = z.discriminatedUnion('reason', [
  z.object({ reason: z.literal('resigned'), seat, stopped }),
  z.object({ reason: z.literal('timeout'), seat, stopped, formerRule: z.literal(true).optional() }),
  z.object({ reason: z.literal('agreed'), stopped }),
]);
