import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock/clock.js';
import { MINUTE } from '../support/time.js';

const IDLE_LIMIT = 10 * MINUTE;
const PIN_COUNTS_FOR = 2 * MINUTE;

interface Times {
  touchedAt?: number;
  playingAt: number;
  provedAt?: number;
}

/** When each device was last in its player's hands. Only what a page reports counts, never its other requests. */
export class Activity {
  private readonly byDevice = new LRUCache<string, Times>({ max: 10_000 });
  /** After a restart nothing is known, so a game may go on and all else needs the PIN. */
  private readonly unknown: Times;

  constructor(private readonly clock: Pick<Clock, 'up'>) {
    this.unknown = { playingAt: clock.up() };
  }

  /** A player takes the device over, and whatever the last one proved is forgotten. */
  begin(deviceId: string): void {
    const now = this.clock.up();
    this.byDevice.set(deviceId, { touchedAt: now, playingAt: now });
  }

  /** The player has just shown who they are, by their PIN or their join link. */
  prove(deviceId: string): void {
    this.begin(deviceId);
    this.note(deviceId, 'provedAt');
  }

  note(deviceId: string, what: keyof Times): void {
    this.byDevice.set(deviceId, { ...this.timesOf(deviceId), [what]: this.clock.up() });
  }

  isProved(deviceId: string): boolean {
    return this.since(this.timesOf(deviceId).provedAt) < PIN_COUNTS_FOR;
  }

  /** For too long, nobody has touched it and no game has been on its screen. */
  isIdle(deviceId: string): boolean {
    return this.timeLeft(deviceId) === 0 && this.since(this.timesOf(deviceId).playingAt) >= IDLE_LIMIT;
  }

  /** Until the device has gone untouched for too long. */
  timeLeft(deviceId: string): number {
    return Math.max(0, IDLE_LIMIT - this.since(this.timesOf(deviceId).touchedAt));
  }

  private timesOf(deviceId: string): Times {
    return this.byDevice.get(deviceId) ?? this.unknown;
  }

  private since(stamp: number | undefined): number {
    return stamp === undefined ? Infinity : this.clock.up() - stamp;
  }
}
