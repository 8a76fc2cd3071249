import type { Status } from '../contract.js';
import type { Odds } from '../odds.js';
import type { WithClock } from '../time-control.js';
import type { Side } from '../two-seats.js';
import type { RuleSetId } from './rule-sets.js';

export type MenGiven = 'one-man' | 'two-men' | 'four-men';

export interface CheckersOptions extends WithClock {
  readonly rules: RuleSetId;
  /** Opening moves, already made when the game begins; a position to begin from; or a fair start. */
  readonly start?:
    | { readonly moves: readonly CheckersMove[]; readonly odds?: never; readonly fen?: never }
    | { readonly fen: string; readonly odds?: never; readonly moves?: never }
    | (Odds<MenGiven> & { readonly moves?: never; readonly fen?: never });
}

/** The origin and every landing. A square is 8 × row + column, from 0 = a8 to 63 = h1. */
export interface CheckersMove {
  readonly path: readonly number[];
}

export interface Checker {
  /** Seat 0 is White, on ranks 1 to 3. */
  readonly player: Side;
  readonly king: boolean;
}

/** The 64 squares. */
export type Squares = readonly (Checker | null)[];

/** A position, with nothing of how it came about. */
export interface Setup {
  readonly board: Squares;
  readonly toMove: Side;
}

export type DrawRule = 'repetition' | 'kings-only' | 'lone-king' | 'long-diagonal' | 'no-progress';

/** What the draw rules count. */
export interface DrawCounts {
  /** The diagram of each position since a man moved or a piece was taken, the present one last. */
  readonly seen: readonly string[];
  /** Plies since a capture or a crowning. */
  readonly sameForces: number;
  /** Plies of the count that hangs on a1–h8, or `null` while it does not run. */
  readonly diagonal: number | null;
}

export interface CheckersState extends Setup {
  readonly rules: RuleSetId;
  readonly moves: readonly CheckersMove[];
  /** The last move made a king. */
  readonly crowned: boolean;
  readonly counts: DrawCounts;
  /** The rule that drew the game. The status cannot say, since the TV knows most of them as `agreed`. */
  readonly drawnBy: DrawRule | null;
  readonly status: Status<Side>;
}

export interface CheckersEvent {
  readonly by: Side;
  readonly kind: 'move';
  /** `c3–d4` or `c3:e5:g7`, in every rule set. */
  readonly notation: string;
  readonly captured: number;
}
