import { seededRandom } from '../core/random.js';
import type { Computer } from './computer.js';
import type { Position } from './contract.js';

/** Why a move is good. Its words are `hints.<key>` in the game's locale, filled in with `values`. */
export interface Reason {
  readonly key: string;
  readonly values?: Readonly<Record<string, number>>;
}

export const counted = (key: string, count: number): Reason => ({ key, values: { count } });

/** A game's `hints.ts` exports one as `reasonFor`. It says only what is true of any legal move that it is given. */
export type Reasoner<View extends Position = Position, Move extends object = object> = {
  reasonFor(view: View, move: Move): Reason | null;
  /** Why one line's first move is worse than another's, if that can be shown. Its words are `drawbacks.<key>`. */
  drawbackOf?(view: View, played: readonly Move[], better: readonly Move[]): Reason | null;
};

export interface Hint {
  readonly move: object;
  readonly reason: Reason | null;
}

/** The hard computer's move for the seat whose view this is. It is not given the seed, which would tell the deal. */
export function hintFor(computer: Computer, hints: Reasoner, view: Position, ply: number): Hint {
  const thinking = { level: 'hard', random: seededRandom(ply), budget: computer.budgets.hard } as const;
  const move = computer.chooseMove(view, thinking);
  return { move, reason: hints.reasonFor(view, move) };
}
