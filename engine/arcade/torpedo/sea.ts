import type { Lane, ShipKind } from './types.js';

export const TICK_MS = 50;
export const ROUND_TICKS = 1800;
export const TORPEDOES_PER_ROUND = 10;
export const BONUS_SCORE = 1500;
export const SINKING_TICKS = 24;
export const MAX_BEARING = 200;
export const TURN_PER_TICK = 10;

export const LANE_ORDER: readonly Lane[] = ['near', 'mid', 'far'];

/** A torpedo reaches a lane after `run` ticks, having leant outwards by `factor` ten-thousandths. */
export const LANES: Readonly<Record<Lane, { readonly run: number; readonly factor: number }>> = {
  near: { run: 24, factor: 14_800 },
  mid: { run: 38, factor: 16_075 },
  far: { run: 56, factor: 16_975 },
};

interface ShipClass {
  readonly lane: Lane;
  readonly points: number;
  /** `null` for a ship that keeps changing it. */
  readonly speed: number | null;
  readonly halfWidth: number;
  /** It appears this far to one side, and is gone once past the other. */
  readonly edge: number;
}

export const SHIPS: Readonly<Record<ShipKind, ShipClass>> = {
  tanker: { lane: 'near', points: 100, speed: 2, halfWidth: 52, edge: 412 },
  cargo: { lane: 'mid', points: 200, speed: 3, halfWidth: 38, edge: 398 },
  patrol: { lane: 'mid', points: 500, speed: null, halfWidth: 19, edge: 379 },
  destroyer: { lane: 'far', points: 300, speed: 4, halfWidth: 26, edge: 386 },
};

/** Where a torpedo fired on `bearing` crosses a lane. Halves round towards +∞, as `Math.round` does. */
export const courseAt = (bearing: number, lane: Lane): number =>
  Math.round((bearing * LANES[lane].factor) / 10_000) + 0;
