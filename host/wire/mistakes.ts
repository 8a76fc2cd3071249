import { z } from 'zod';
import { MOST_FROM_A_GAME, MOST_OPEN, MOST_PLIES } from '../../engine/puzzles/mistakes.js';
import { clientKey, gameData, listOf, type Endpoints } from './fields.js';

export const Mistake = z.object({
  id: clientKey,
  options: gameData,
  moves: z.array(gameData).max(MOST_PLIES).readonly().describe('The game up to the position.'),
  played: gameData,
  better: gameData,
});

export const MistakeList = z.object({
  open: listOf(Mistake).describe('Newest first.'),
  solved: listOf(clientKey).describe('The ids of those that do not come back, newest first.'),
});

export const MistakeNews = z.object({
  found: z.array(Mistake).max(MOST_FROM_A_GAME).readonly().default([]),
  solved: z.array(clientKey).max(MOST_OPEN).readonly().default([]),
});

export const mistakeEndpoints = {
  'GET /mistakes/:game': { answer: MistakeList },
  'POST /mistakes/:game': { body: MistakeNews, answer: MistakeList },
} satisfies Endpoints;
