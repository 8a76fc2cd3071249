import type { Seed } from '../../engine/core/seed.js';
import type { Level } from '../../engine/turns/computer.js';
import type { Seat } from '../../engine/turns/contract.js';
import type { Ending } from '../../engine/turns/match.js';

/** `POST /records`: a two-seat game finished on a device. The host replays it and finds the result itself. */
export interface RecordRequest {
  key: string;
  game: string;
  options: object;
  seed: Seed;
  moves: readonly unknown[];
  moveTimes?: readonly number[];
  ending: Ending | null;
  mode: 'computer' | 'local';
  /** Present in mode `computer`. */
  computer?: { seat: Seat; level: Level; version: number };
  /** A move was undone, or the computer was asked to stop early. */
  assisted: boolean;
  finishedAt: string;
}

export interface Recorded {
  recorded: boolean;
}
