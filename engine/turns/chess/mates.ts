import { MAX_PLY } from './board.js';

/** Being mated right now. Each ply that it takes counts one less. */
export const MATE = 30_000;
export const isMate = (score: number): boolean => Math.abs(score) >= MATE - MAX_PLY;
/** The table counts the plies to a mate from its own position, and the search from the root. */
export const shiftMate = (score: number, plies: number): number =>
  isMate(score) ? score + Math.sign(score) * plies : score;
