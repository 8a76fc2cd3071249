import type { Status } from '../contract.js';
import type { Odds } from '../odds.js';
import type { WithClock } from '../time-control.js';
import type { Side } from '../two-seats.js';

export const PROMOTIONS = ['q', 'r', 'b', 'n'] as const;
export type Promotion = (typeof PROMOTIONS)[number];

export type ChessOdds = 'pawn' | 'knight' | 'rook' | 'queen' | 'double-time' | 'fivefold-time';

export interface ChessOptions extends WithClock {
  /** A fair start, or a position to begin from. */
  readonly start?:
    | (Odds<ChessOdds> & { readonly fen?: never })
    | { readonly fen: string; readonly odds?: never; readonly helped?: never };
}

/** Squares are named `a1` to `h8`. Castling is the king's move of two squares. */
export interface ChessMove {
  readonly from: string;
  readonly to: string;
  readonly promotion?: Promotion;
}

/** What a FEN record holds. Seat 0 is White. */
export interface Diagram {
  /** 64 letters for a1, b1 … h8: `PNBRQK` for White, lower case for Black, `.` for an empty square. */
  readonly board: string;
  readonly toMove: Side;
  /** Those of `KQkq` that remain. */
  readonly castling: string;
  /** The square on which a pawn can be taken en passant right now. */
  readonly enPassant: string | null;
  /** Plies since the last capture or pawn move. */
  readonly quietPlies: number;
  /** The number of the move to be played, as a score sheet counts. */
  readonly moveNumber: number;
}

export interface ChessState extends Diagram {
  /** Whether `toMove` is in check. */
  readonly check: boolean;
  readonly moves: readonly ChessMove[];
  /** The letters of the pieces taken, in the order that they fell. */
  readonly taken: string;
  /** The keys of the earlier positions that could come again, oldest first. */
  readonly seen: readonly number[];
  readonly status: Status<Side>;
}

export interface ChessEvent {
  readonly by: Side;
  readonly kind: 'move';
  readonly number: number;
  /** Standard algebraic notation, with English letters. */
  readonly san: string;
  readonly capture: boolean;
  readonly castle: boolean;
  readonly promotion: boolean;
  readonly check: boolean;
  readonly mate: boolean;
}
