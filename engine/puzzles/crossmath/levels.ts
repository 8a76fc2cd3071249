import type { PuzzleLevel } from '../contract.js';
import type { Operator } from './grid.js';

export interface CrossmathLevel extends PuzzleLevel {
  readonly size: number;
  readonly operators: readonly Operator[];
  readonly blanks: number;
  readonly maxTotal: number;
  /** The most blanks that a line may have for a player to be expected to reason about it. */
  readonly reach: number;
}

export const LEVELS: readonly CrossmathLevel[] = [
  {
    id: 'easy',
    count: 60,
    rating: 800,
    parSeconds: 60,
    size: 3,
    operators: ['+', '-'],
    blanks: 6,
    maxTotal: 30,
    reach: 2,
  },
  {
    id: 'medium',
    count: 60,
    rating: 1100,
    parSeconds: 180,
    size: 4,
    operators: ['+', '-', '*'],
    blanks: 10,
    maxTotal: 99,
    reach: 2,
  },
  {
    id: 'hard',
    count: 50,
    rating: 1400,
    parSeconds: 420,
    size: 5,
    operators: ['+', '-', '*', '/'],
    blanks: 15,
    maxTotal: 99,
    reach: 3,
  },
  {
    id: 'expert',
    count: 40,
    rating: 1700,
    parSeconds: 900,
    size: 6,
    operators: ['+', '-', '*', '/'],
    blanks: 22,
    maxTotal: 120,
    reach: 3,
  },
];

/** Some line always has just one blank, and no number passes 20. */
export const GENTLE_LEVEL: CrossmathLevel = {
  id: 'gentle',
  count: 0,
  rating: 400,
  parSeconds: 180,
  size: 3,
  operators: ['+', '-'],
  blanks: 4,
  maxTotal: 20,
  reach: 1,
};

export const MAX_REACH = 3;
