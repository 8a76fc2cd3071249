import type { Seat } from '../../contract.js';
import { playStep } from '../../step.js';
import { durak } from '../index.js';
import type { DurakState } from '../types.js';

export { tableOf } from '../tables.js';

/** Reads a seat and its move, such as `0 attack 6S`, `1 defend 7S 6S` or `1 take`. */
export function readMove(text: string): { seat: Seat; move: object } {
  const [seat, kind, card, against] = text.split(' ');
  return { seat: Number(seat), move: durak.parseMove({ kind, card, against }) };
}

/** The state after moves that are parted by commas. */
export const after = (state: DurakState, moves: string): DurakState =>
  moves
    .split(', ')
    .reduce(
      (before, text) => playStep(durak, before, { ...readMove(text), seed: 0, ply: 0 }).state as DurakState,
      state,
    );
