import type { Mistake } from '../mistakes.js';

/** Chess moves, from `e2e4 e7e5`. */
export const chessMoves = (text: string) =>
  text.split(' ').map((move) => ({ from: move.slice(0, 2), to: move.slice(2) }));

export const FOOLS_MATE: Mistake = {
  id: 'fools-mate-2',
  options: {},
  moves: chessMoves('f2f3 e7e5'),
  played: { from: 'g2', to: 'g4' },
  better: { from: 'b1', to: 'c3' },
};
