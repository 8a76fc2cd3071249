import type { Seat } from '../../engine/turns/contract.js';
import { rectAround, type Point, type Rect } from '../stage/geometry.js';

/** A place on the board over which the table lays a player's face. Without a seat, its place in the list is one. */
export interface FaceSquare extends Rect {
  readonly seat?: Seat;
}

export const faceAround = (centre: Point, radius: number, seat: Seat): FaceSquare => ({
  ...rectAround(centre, 2 * radius, 2 * radius),
  seat,
});
