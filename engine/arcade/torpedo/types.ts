import type { RunState } from '../contract.js';

// Positions are whole tenths of a degree, positive to the right.

export type Lane = 'near' | 'mid' | 'far';
export type ShipKind = 'tanker' | 'cargo' | 'patrol' | 'destroyer';

export interface TorpedoInput {
  readonly turn: -1 | 0 | 1;
  readonly fire: boolean;
}

export interface Ship {
  readonly id: number;
  readonly kind: ShipKind;
  readonly x: number;
  readonly dir: -1 | 1;
  readonly speed: number;
  /** Ticks until a patrol boat changes speed. */
  readonly zig: number;
  /** Ticks until a ship that was hit is gone. */
  readonly sinking: number | null;
}

export interface Torpedo {
  readonly bearing: number;
  /** Ticks since the launch. */
  readonly run: number;
}

export interface Tally {
  readonly fired: number;
  readonly hits: Readonly<Record<ShipKind, number>>;
  readonly score: number;
}

export interface TorpedoState extends RunState {
  readonly variant: 'standard';
  /** `bonus` is the wait before the second round. */
  readonly phase: 'play' | 'bonus';
  readonly round: 1 | 2;
  /** Ticks left in the round. */
  readonly clock: number;
  readonly bearing: number;
  readonly torpedoesLeft: number;
  readonly torpedo: Torpedo | null;
  /** Oldest first, at most one to a lane. */
  readonly ships: readonly Ship[];
  /** Ticks that each lane stays empty before its next ship. */
  readonly waits: Readonly<Record<Lane, number>>;
  readonly nextId: number;
  readonly score: number;
  readonly rounds: readonly Tally[];
  /** The second round is earned. */
  readonly bonus: boolean;
}

export type TorpedoCue =
  | { readonly kind: 'hit'; readonly ship: Ship; readonly lane: Lane; readonly course: number }
  | { readonly kind: 'pass' | 'miss'; readonly lane: Lane; readonly course: number }
  | { readonly kind: 'ship' | 'zig'; readonly ship: Ship }
  | { readonly kind: 'launch' | 'bonus' | 'roundOver' | 'round' | 'over' };

export interface TorpedoTypes {
  readonly state: TorpedoState;
  readonly input: TorpedoInput;
  readonly cue: TorpedoCue;
}
