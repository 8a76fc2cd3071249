import { fromJson } from '../db/json.js';

export interface RecordSeat {
  /** `null` for a computer. */
  member: string | null;
  team: number;
  rank: number;
}

/** A column to select from `records`: its seats in order, for `seatsIn` to read. */
export const SEATS_COLUMN = `(SELECT json_group_array(
    json_object('member', member_id, 'team', team, 'rank', rank) ORDER BY seat
  ) FROM record_seats WHERE record_id = records.id) AS seats`;

export const seatsIn = ({ seats }: { seats: string }): RecordSeat[] => fromJson(seats);

export const ranksAt = (seats: readonly RecordSeat[]): number[] => seats.map(({ rank }) => rank);
