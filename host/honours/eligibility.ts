import type { Knex } from 'knex';
import type { ComputerSetting } from '../../engine/turns/rating.js';
import { countsFor, type Purpose } from '../record-store/counting.js';
import { SEATS_COLUMN } from '../record-store/seats.js';

/** Ids above the first, up to and including the second. */
export type Span = readonly [after: number, upTo: number];

export interface SeatResult extends ComputerSetting {
  game: string;
  seats: string;
  finish_reason: string | null;
  computer_version: number | null;
}

export const OUTCOME = ['game', 'seats', 'finish_reason', 'level', 'strength', 'computer_version'];

export const outcomeColumns = (db: Knex) =>
  OUTCOME.map((name) => (name === 'seats' ? db.raw(SEATS_COLUMN) : name));

export const counted = (db: Knex, purpose: Purpose) => db('records').whereRaw(countsFor(purpose));

export const within = (db: Knex, purpose: Purpose, [after, upTo]: Span) =>
  counted(db, purpose).whereBetween('id', [after + 1, upTo]);
