import { at } from '../../core/lists.js';
import type { PuzzleLevel } from '../contract.js';

const LEVELS = [
  { id: 'starter', rating: 600, parSeconds: 30 },
  { id: 'easy', rating: 900, parSeconds: 45 },
  { id: 'medium', rating: 1200, parSeconds: 90 },
  { id: 'hard', rating: 1500, parSeconds: 180 },
  { id: 'expert', rating: 1800, parSeconds: 300 },
];

export const DAILY_LEVEL = 'medium';

/** `counts` gives the size of each level, easiest first. */
export const levelsOf = (counts: readonly number[]): PuzzleLevel[] =>
  LEVELS.map((level, index) => ({ ...level, count: at(counts, index) }));
