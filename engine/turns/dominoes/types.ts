import type { Position, Seat, Viewer } from '../contract.js';
import type { WithOdds } from '../odds.js';
import type { WithPlayers } from '../seats.js';
import type { End, Line } from './line.js';
import type { Tile } from './tiles.js';

export const TARGETS = [101, 51] as const;
export const PLAYER_COUNTS = [2, 3, 4] as const;

/** The penalty points that the stronger player starts with. */
export const HEAD_STARTS = { 'points-15': 15, 'points-30': 30, 'points-45': 45 };

export interface DominoesOptions extends WithPlayers, WithOdds<keyof typeof HEAD_STARTS> {
  /** Whoever reaches this many penalty points loses. */
  readonly target: (typeof TARGETS)[number];
}

export interface Play {
  readonly kind: 'play';
  readonly tile: Tile;
  readonly end: End;
}

export type DominoesMove = Play | { readonly kind: 'draw' } | { readonly kind: 'pass' };

export interface HandScore {
  /** Counted from 1. */
  readonly hand: number;
  /** The seat that leads next for having won it; `null` is a closed line with equal pips. */
  readonly winner: Seat | null;
  /** Whether the line was closed («рыба») rather than a hand emptied. */
  readonly fish: boolean;
  readonly pips: readonly number[];
  /** What the losers added in all, a pair counted once. */
  readonly points: number;
  readonly totals: readonly number[];
}

export interface FinishedHand extends HandScore {
  /** The tiles that were turned over, in the set's order. */
  readonly shown: readonly (readonly Tile[])[];
}

/** What anyone at the table can see or work out. */
export interface OpenTable extends Position, Pick<DominoesOptions, 'target'> {
  /** The hand being played, counted from 1. */
  readonly hand: number;
  readonly line: Line;
  /** The numbers that each seat has shown it cannot hold, leaving aside a tile just drawn. */
  readonly lacks: readonly (readonly number[])[];
  /** How many tiles the seat to move has drawn in this turn. */
  readonly drawn: number;
  /** This hand's moves so far, oldest first. */
  readonly course: readonly (DominoesMove & { readonly by: Seat })[];
  readonly totals: readonly number[];
  readonly history: readonly FinishedHand[];
  /** How the line lay when the last hand in `history` ended. */
  readonly lastLine: Line;
}

export interface DominoesState extends OpenTable {
  readonly held: readonly (readonly Tile[])[];
  /** In the order of drawing. */
  readonly boneyard: readonly Tile[];
}

export interface DominoesView extends OpenTable {
  readonly viewer: Viewer;
  /** The viewer's tiles, in the order they came; none for an onlooker. */
  readonly tiles: readonly Tile[];
  readonly heldCounts: readonly number[];
  readonly boneyardCount: number;
}

export interface PlayEvent {
  readonly by: Seat;
  readonly kind: 'play';
  readonly tile: Tile;
  /** `null` for a lead. */
  readonly end: End | null;
  readonly hand?: HandScore;
}

export type DominoesEvent = PlayEvent | { readonly by: Seat; readonly kind: 'draw' | 'pass' };
