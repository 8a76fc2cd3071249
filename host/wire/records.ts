import type { Seed } from '../../engine/core/seed.js';
import type { Level } from '../../engine/turns/computer.js';
import type { Seat } from '../../engine/turns/contract.js';
import type { Departure, Ending } from '../../engine/turns/match.js';
import type { MatchMeStrength } from '../../engine/turns/strength.js';
import type { Player } from './matches.js';

/** `POST /records`: a turn game finished on a device. The host replays it and finds the result itself. */
export interface RecordRequest {
  key: string;
  game: string;
  options: object;
  seed: Seed;
  moves: readonly unknown[];
  /** The seat that made each move. Left out, it is the first active one. */
  movers?: readonly Seat[];
  moveTimes?: readonly number[];
  ending: Ending | null;
  mode: 'computer' | 'local';
  /** Present in mode `computer`. With a `strength` it is "Match me", and the host works out the level. */
  computer?: { seat: Seat | readonly Seat[]; level: Level; version: number; strength?: number };
  /** A hint was taken, a move was undone, or the computer was asked to stop early. */
  assisted: boolean;
  finishedAt: string;
}

/** `GET /strengths/:game`. */
export type StrengthAnswer = MatchMeStrength;

export interface Recorded {
  recorded: boolean;
}

/** Why a game is kept in its player's history, and counts for nothing else. */
export type Uncounted = 'disproved' | 'repeat';

/** A finished game in the caller's own list. */
export interface RecordSummary {
  /** An online game goes by its match's id, and a game from a device by its key. */
  id: string;
  game: string;
  options: object;
  mode: 'online' | 'computer' | 'local';
  /** A computer's seat is `null`, and on a shared screen the caller holds all the others. */
  players: (Player | null)[];
  /** Each seat's team, where there are partners. */
  teams?: number[];
  level: Level | null;
  /** Of an opponent that had a strength in place of a fixed level. */
  strength: number | null;
  ranks: readonly number[];
  winner: Seat | null;
  /** These three are `null` where only the winner is known. */
  reason: string | null;
  score: readonly number[] | null;
  moveCount: number | null;
  assisted: boolean;
  uncounted: Uncounted | null;
  replayable: boolean;
  finishedAt: string;
}

/** `GET /records`, newest first. */
export interface RecordPage {
  records: RecordSummary[];
  /** The `cursor` of the following page, if there is one. */
  next: string | null;
}

/** `GET /records/:id`: with the options, all that plays the game again. */
export interface RecordDetail extends RecordSummary {
  seed: Seed;
  moves: readonly unknown[];
  movers: readonly Seat[];
  moveTimes: readonly number[];
  departures: readonly Departure[];
  ending: Ending | null;
}
