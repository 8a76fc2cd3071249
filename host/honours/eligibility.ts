import type { Knex } from 'knex';
import type { ComputerSetting } from '../../engine/turns/rating.js';
import { SEATS_COLUMN } from '../record-store/seats.js';

/** Ids above the first, up to and including the second. */
export type Span = readonly [after: number, upTo: number];

export interface Outcome extends ComputerSetting {
  game: string;
  seats: string;
  computer_version: number | null;
}

export const OUTCOME = ['game', 'seats', 'level', 'strength', 'computer_version'];

export const outcomeColumns = (db: Knex) =>
  OUTCOME.map((name) => (name === 'seats' ? db.raw(SEATS_COLUMN) : name));

/** The records that reach the board: not a guest's, and not those of people on one screen. */
export const counted = (db: Knex) => db('records').where({ with_guest: false }).whereNot({ mode: 'local' });

export const within = (db: Knex, [after, upTo]: Span) => counted(db).whereBetween('id', [after + 1, upTo]);

/** A set start is odds, or a daily challenge that could be won over and over with the same moves. */
export const UNAIDED = `assisted = 0 AND json_extract(options, '$.start') IS NULL`;
