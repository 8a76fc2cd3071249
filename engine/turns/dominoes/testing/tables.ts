import { randomFor } from '../../../core/seed.js';
import { applyMove } from '../rules.js';
import type { DominoesMove, DominoesState } from '../types.js';

export { tableWith, tiles } from '../tables.js';

/** Plays a move in a game whose later hands are dealt from the seed 1. */
export const after = (state: DominoesState, move: DominoesMove): DominoesState =>
  applyMove(state, move, { stream: (index) => randomFor(1, index) });
