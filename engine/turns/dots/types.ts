import type { Status } from '../contract.js';
import type { WithOdds } from '../odds.js';
import type { WithClock } from '../time-control.js';
import type { Pair, Side } from '../two-seats.js';

export interface DotsOptions extends WithOdds<'two-dots' | 'four-dots' | 'eight-dots'>, WithClock {
  readonly size: number;
  /** The captures that win at once, or `null` to play until the sheet is full. */
  readonly targetCaptures: number | null;
}

/** Counted from 0 at the top left. */
export interface DotsMove {
  readonly x: number;
  readonly y: number;
}

export interface DotsState {
  readonly size: number;
  readonly target: number | null;
  /** One letter for each point, row by row: see `board.ts`. Seat 0 is blue. */
  readonly board: string;
  /** The opposing dots that each side holds captured. */
  readonly score: Pair<number>;
  readonly last: DotsMove | null;
  readonly status: Status<Side>;
}

export interface DotsEvent extends DotsMove {
  readonly by: Side;
  readonly kind: 'dot';
  readonly captured: number;
  /** The dot went into the other side's house and was taken at once. */
  readonly lost: boolean;
}
