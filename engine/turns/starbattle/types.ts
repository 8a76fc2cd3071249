import type { Status } from '../contract.js';
import type { Pair, Side } from '../two-seats.js';

export type FleetName = 'classic' | 'small';

export interface StarBattleOptions {
  readonly fleet: FleetName;
}

/** Counted from 0 at the top left. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** It extends from its square towards greater x if horizontal, and otherwise towards greater y. */
export interface Vessel extends Square {
  readonly length: number;
  readonly horizontal: boolean;
}

export type StarBattleMove =
  { readonly kind: 'place'; readonly vessels: readonly Vessel[] } | ({ readonly kind: 'shoot' } & Square);

export type ShotResult = 'miss' | 'hit' | 'destroyed';

export type StarBattleEvent =
  | { readonly by: Side; readonly kind: 'deploy' }
  | ({ readonly by: Side; readonly kind: 'fire'; readonly result: ShotResult } & Square);

/** One seat's own space. */
export interface Sector {
  readonly placed: boolean;
  /** Largest first. In another seat's view of a running game, only those destroyed. */
  readonly vessels: readonly Vessel[];
  /** What the other seat's shots have shown: one of `MARKS` for each square, row by row. */
  readonly marks: string;
  readonly lastShot: Square | null;
}

/** A view has the same shape. */
export interface StarBattleState {
  readonly fleet: FleetName;
  readonly sectors: Pair<Sector>;
  readonly status: Status<Side>;
}
