import { expectedScore } from '../core/elo.js';
import type { PuzzleLevel } from './contract.js';

export const START_RATING = 800;
export const FLOOR_RATING = 400;
const PROVISIONAL_SOLVES = 20;

/** 1 up to par, falling evenly to 0.5 at three times par. */
export const timeFactor = (seconds: number, { parSeconds }: PuzzleLevel): number =>
  Math.min(1, Math.max(0.5, 1 - (seconds - parSeconds) / (4 * parSeconds)));

/** K, for a player with this many rated solves behind them. */
export const weightAfter = (rated: number): number => (rated < PROVISIONAL_SOLVES ? 40 : 20);

export const ratingAfter = (before: number, weight: number, level: PuzzleLevel, score: number): number =>
  Math.max(FLOOR_RATING, before + Math.round(weight * (score - expectedScore(before, level.rating))));
