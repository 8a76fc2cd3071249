import type { Position } from './contract.js';

export interface Judgement<Move extends object = object> {
  /** What the seat to move can expect of the game: 0 is a sure loss, ½ is level and 1 a sure win. */
  readonly chances: number;
  readonly best: Move;
}

/**
 * Weighs a position of a game with nothing hidden, in which there is a choice of moves. Its effort is counted
 * in nodes, so a review comes out the same on every device.
 */
export interface Judge<State extends Position = Position, Move extends object = object> {
  weigh(state: State): Judgement<Move>;
}

/** A lead of one `scale` is worth chances of about three in four. */
export const chancesFrom = (lead: number, scale: number): number => 1 / (1 + Math.exp(-lead / scale));
