import type { Knex } from 'knex';
import { otherSeat, SEATS, type Seat } from '../../engine/turns/contract.js';
import type { ComputerSetting } from '../../engine/turns/rating.js';

/** Ids above the first, up to and including the second. */
export type Span = readonly [after: number, upTo: number];

export interface Outcome extends ComputerSetting {
  game: string;
  seat0_id: string | null;
  seat1_id: string | null;
  winner: Seat | null;
  computer_version: number | null;
}

export const OUTCOME = ['game', 'seat0_id', 'seat1_id', 'winner', 'level', 'strength', 'computer_version'];

/** The records that reach the board: not a guest's, and not those of two people on one screen. */
export const counted = (db: Knex) => db('records').where({ with_guest: false }).whereNot({ mode: 'local' });

export const within = (db: Knex, [after, upTo]: Span) => counted(db).whereBetween('id', [after + 1, upTo]);

export const playerAt = (outcome: Outcome, seat: Seat): string | null => outcome[`seat${seat}_id`];

/** The game as each member in it saw it. The computer is a `null` rival. */
export const sidesOf = (outcome: Outcome) =>
  SEATS.flatMap((seat) => {
    const member = playerAt(outcome, seat);
    const score = outcome.winner === null ? 0.5 : Number(outcome.winner === seat);
    return member === null ? [] : [{ member, rival: playerAt(outcome, otherSeat(seat)), score }];
  });

/** A set start is odds, or a daily challenge that could be won over and over with the same moves. */
export const UNAIDED = `assisted = 0 AND json_extract(options, '$.start') IS NULL`;
