import { LANES, SHIPS, SINKING_TICKS, TICK_MS } from '../../engine/arcade/torpedo/sea.js';
import type { Ship, ShipKind, Torpedo } from '../../engine/arcade/torpedo/types.js';
import { LEAN, REACH, type Glimpse } from './projection.js';

export const BURST_MS = SINKING_TICKS * TICK_MS;

/** A torpedo's track. It goes on ageing, and so fades, after the torpedo has stopped at `run`. */
export interface Wake extends Torpedo {
  readonly ticksSinceEnd: number;
}

/** The end of a torpedo's run: on a ship, or a splash beyond the last lane. */
export interface Impact {
  readonly struck: ShipKind | null;
  readonly course: number;
  /** From 0 to 1, and outside them when there is nothing to show. */
  readonly progress: number;
}

/**
 * What the last torpedo leaves behind. It keeps a time of its own, because the shot that ends a round also stops
 * the ticks, and its ship must still go down.
 */
export class Aftermath {
  private last: { ship: Ship | null; course: number; track: Torpedo; ageMs: number } | null = null;

  get isPlaying(): boolean {
    return this.last !== null && this.last.ageMs < BURST_MS;
  }

  get impact(): Impact | null {
    const { last } = this;
    return last && { struck: last.ship?.kind ?? null, course: last.course, progress: last.ageMs / BURST_MS };
  }

  /** The picture trails the rules, and the torpedo gets there in `dueMs`. */
  begin(ship: Ship | null, course: number, dueMs: number): void {
    const lane = ship ? SHIPS[ship.kind].lane : 'far';
    const track = { bearing: course / (1 + LEAN * REACH[lane]), run: LANES[lane].run };
    this.last = { ship, course, track, ageMs: -dueMs };
  }

  pass(milliseconds: number): void {
    if (this.last) this.last.ageMs += milliseconds;
  }

  /** Adds the wake, and sinks the wreck as far as its time has gone. */
  dress(seen: Glimpse): Glimpse & { readonly wake: Wake | null } {
    const { last } = this;
    const spent = last && { ...last.track, ticksSinceEnd: Math.max(0, last.ageMs) / TICK_MS };
    const ships = seen.ships.map((ship) =>
      last?.ship?.id === ship.id ? { ...ship, sunk: Math.max(ship.sunk, last.ageMs / BURST_MS) } : ship,
    );
    return { ...seen, ships, wake: seen.torpedo ? { ...seen.torpedo, ticksSinceEnd: 0 } : spent };
  }
}
