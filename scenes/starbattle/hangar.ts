import type { Random } from '../../engine/core/random.js';
import {
  covers,
  faultOf,
  lengthsLeft,
  moduleOf,
  randomFleet,
  SIDE,
} from '../../engine/turns/starbattle/fleet.js';
import type { PlacementFault } from '../../engine/turns/starbattle/fleet.js';
import type { FleetName, Square, Vessel } from '../../engine/turns/starbattle/types.js';
import { clamp } from '../stage/geometry.js';

/** The craft that the next tap sets down. */
export interface Held {
  readonly length: number;
  readonly horizontal: boolean;
  /** The module that lands on the chosen square. */
  readonly grip: number;
  /** Where it was lifted from, or `null` if it comes from the tray. */
  readonly origin: Vessel | null;
}

/** A fleet being arranged. While the tray holds a craft one is always in hand, so a fleet takes one tap a craft. */
export class Hangar {
  /** On the chart, and always a legal part of the fleet. */
  vessels: readonly Vessel[] = [];
  held: Held | null = null;
  private horizontal = true;

  /** Keeps whichever of `vessels` belong to the fleet and fit. */
  constructor(
    private readonly fleet: FleetName,
    vessels: readonly Vessel[] = [],
  ) {
    for (const vessel of vessels) {
      if (this.tray.includes(vessel.length) && !faultOf(vessel, this.vessels))
        this.vessels = [...this.vessels, vessel];
    }
    this.take();
  }

  /** The fleet as it stands if a lifted craft goes back. */
  get arranged(): readonly Vessel[] {
    return this.held?.origin ? [...this.vessels, this.held.origin] : this.vessels;
  }

  /** The lengths still in the tray, largest first. */
  get tray(): number[] {
    return lengthsLeft(this.fleet, this.arranged);
  }

  /** The square by which the craft in hand was lifted. */
  get liftedAt(): Square | null {
    return this.held?.origin ? moduleOf(this.held.origin, this.held.grip) : null;
  }

  vesselAt(square: Square): Vessel | undefined {
    return this.vessels.find((vessel) => covers(vessel, square));
  }

  /** Puts a lifted craft back, and takes one of this length from the tray, or else the largest. */
  take(wanted?: number): void {
    this.vessels = this.arranged;
    this.held = null;
    const length = this.tray.find((left) => left === wanted) ?? this.tray[0];
    if (length) this.held = { length, horizontal: this.horizontal, grip: 0, origin: null };
  }

  lift(square: Square): void {
    this.take();
    const origin = this.vesselAt(square);
    if (!origin) return;
    this.vessels = this.vessels.filter((vessel) => vessel !== origin);
    const grip = square.x - origin.x + square.y - origin.y;
    this.held = { length: origin.length, horizontal: origin.horizontal, grip, origin };
  }

  /** Sends a lifted craft to the tray. */
  shelve(): void {
    const length = this.held?.length;
    this.held = null;
    this.take(length);
  }

  rotate(): void {
    if (!this.held) return;
    this.held = { ...this.held, horizontal: !this.held.horizontal };
    if (!this.held.origin) this.horizontal = this.held.horizontal;
  }

  /** Where the craft in hand would lie. It slides in from the edge rather than hang over it. */
  ghostAt({ x, y }: Square): Vessel | null {
    if (!this.held) return null;
    const { length, horizontal, grip } = this.held;
    const start = (line: number) => clamp(line - grip, 0, SIDE - length);
    return { x: horizontal ? start(x) : x, y: horizontal ? y : start(y), length, horizontal };
  }

  /** Sets the craft in hand down and takes the next, or says why it cannot lie there. */
  putDown(square: Square): PlacementFault | null {
    const ghost = this.ghostAt(square);
    const fault = ghost && faultOf(ghost, this.vessels);
    if (ghost && !fault) this.replace([...this.vessels, ghost], ghost.length);
    return fault;
  }

  scatter(random: Random): void {
    this.replace(randomFleet(this.fleet, random));
  }

  clear(): void {
    this.replace([]);
  }

  private replace(vessels: readonly Vessel[], nextLength?: number): void {
    this.vessels = vessels;
    this.held = null;
    this.take(nextLength);
  }
}
