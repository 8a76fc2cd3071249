import { z } from 'zod';
import { SIDES } from '../../engine/turns/two-seats.js';
import type { Shape } from '../db/schema.js';

// The tables of isputnik.games. Older files lack the later tables and some columns.

const text = z.string();
const id = z.string().min(1);
const whole = z.int();
/** Far beyond any real rating or time, and far within what a backup may hold. */
const measure = z.number().min(-1e12).max(1e12);
const seat = z.literal(SIDES);
const unread = z.unknown().optional();

/** SQLite's own `datetime()` writes UTC without saying so. */
const time = text
  .transform((written) => new Date(/^[\d-]+ [\d:.]+$/.test(written) ? `${written}Z` : written))
  .pipe(z.date())
  .transform((date) => date.toISOString());

const json = <T>(schema: z.ZodType<T>) =>
  text
    .transform((written, context): unknown => {
      try {
        return JSON.parse(written);
      } catch {
        context.addIssue('is not JSON');
        return z.NEVER;
      }
    })
    .pipe(schema);

const gameId = text.transform((game) => (game === 'seabattle' ? 'starbattle' : game));

const finishReason = z.enum([
  ...(['target', 'board-full', 'agreed', 'resigned', 'checkmate'] as const),
  ...(['stalemate', 'repetition', 'fifty-moves', 'material', 'timeout'] as const),
]);

export const ORIGINAL = {
  members: z.object({ id, name: text, last_seen_at: time.nullish().catch(null) }),
  matches: z.object({
    id,
    game: gameId,
    // Read apart, so that a finished match whose moves are garbled still counts for ratings.
    options: unread,
    moves: unread,
    status: z.enum(['invited', 'playing', 'finished', 'declined', 'cancelled']),
    created_by: id,
    created_at: time,
    updated_at: time,
    finished_at: time.nullish(),
    blue_id: id,
    red_id: id,
    move_count: unread,
    turn: unread,
    winner: seat.nullish(),
    finish_reason: finishReason.nullish(),
    move_times: json(z.array(measure.min(0))).catch([]),
    turn_started_at: unread,
    draw_offer: seat.nullable().catch(null),
    draw_offers: json(z.tuple([whole.nullable(), whole.nullable()])).catch([null, null]),
  }),
  match_secrets: z.object({ match_id: id, seed: z.uint32() }),
  match_messages: z.object({ id: unread, match_id: id, author_id: id, text, after_move: whole, at: time }),
  events: z.object({
    id: whole,
    at: time,
    level: z.enum(['info', 'warn', 'error']),
    event: text,
    actor_id: text.nullish(),
    actor_name: text.nullish(),
    match_id: text.nullish(),
    ip: text.nullish(),
    request_id: text.nullish(),
    detail: text.nullish(),
  }),
  game_records: z.object({
    id: unread,
    member_id: id,
    game: gameId,
    game_key: id,
    mode: z.enum(['computer', 'local']),
    level: text.nullish(),
    seat: seat.nullish(),
    moves: unread,
    finish_reason: finishReason.nullish(),
    winner: seat.nullish(),
    finished_at: time,
  }),
  computer_results: z.object({
    id: unread,
    member_id: id,
    game: gameId,
    level: text,
    result: z.enum(['won', 'lost', 'drawn']),
    game_key: id,
    finished_at: time,
    strength: whole.nullish(),
  }),
  arcade_scores: z.object({
    id: unread,
    member_id: id,
    game: text,
    variant: text,
    score: whole,
    seed: unread,
    inputs: unread,
    ticks: whole,
    game_key: id,
    finished_at: time,
  }),
  crossmath_results: z.object({
    id: whole,
    member_id: id,
    puzzle_id: text,
    level: text,
    hints: whole,
    seconds: measure.nullable(),
    best_seconds: measure.nullable(),
    rating_before: measure,
    rating_after: measure,
    finished_at: time,
  }),
};

export type OriginalTable = keyof typeof ORIGINAL;
export type Original<Table extends OriginalTable> = z.output<(typeof ORIGINAL)[Table]>;

export const ORIGINAL_SHAPE: Shape = new Map([
  ...Object.entries(ORIGINAL).map(([table, row]) => [table, Object.keys(row.shape)] as const),
  [
    'puzzle_attempts',
    ['id', 'member_id', 'puzzle_id', 'solved', 'hints', 'rating_before', 'rating_after', 'finished_at'],
  ],
]);

/** It has no version table, so it is known by its columns. */
export const isOriginal = (shape: Shape): boolean =>
  shape.has('members') &&
  ['blue_id', 'red_id', 'moves'].every((column) => shape.get('matches')?.includes(column));
