import type { Random } from '../core/random.js';
import type { Position } from './contract.js';

export interface Pondering {
  readonly random: Random;
  /** Once this is true, the best move so far is due. Ask it every millisecond or so of work. */
  readonly shouldStop: () => boolean;
}

/**
 * A game's strongest player. Like any computer, it is given the view of the seat to move. It answers with a legal move
 * however soon it is stopped, and need not wait to be stopped.
 */
export interface Master<View extends Position = Position, Move extends object = object> {
  chooseMove(view: View, pondering: Pondering): Move;
}
