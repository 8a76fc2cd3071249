import { z } from 'zod';
import { SIDES } from '../../engine/turns/two-seats.js';
import { feedEvent, gameData, level, position, sentOptions, type Endpoints } from './fields.js';

// The rules and the computer, for a device that holds neither.

const MAX_MOVES = 1000;

export const PlayAnswer = z.object({
  moves: z.array(gameData),
  state: position,
  legalMoves: z.array(gameData).describe('Empty when the game is over or the computer is to move.'),
  feed: z.array(feedEvent),
  computerMove: gameData.nullable(),
});
export type PlayAnswer = z.infer<typeof PlayAnswer>;

export const playEndpoints = {
  'POST /play': {
    body: z.object({
      game: z.string(),
      options: sentOptions,
      moves: z.array(z.unknown()).max(MAX_MOVES).default([]),
      computer: z.object({ seat: z.literal(SIDES), level }).nullish(),
    }),
    answer: PlayAnswer,
  },
} satisfies Endpoints;
