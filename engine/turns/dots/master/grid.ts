import type { Crossing } from '../../crossings.js';

// Every size of sheet lies in one 32×32 grid, with a border of points that are off the sheet.
export const ROW = 32;
export const POINTS = ROW * ROW;
/** Off the sheet, so it can stand for no point at all. */
export const NOWHERE = 0;

// Who holds a point. Blue and red are colours: a seat plus one.
export const NOBODY = 0;
export const BLUE = 1;
export const RED = 2;
export const OFF = 3;

export const rivalOf = (colour: number): number => BLUE + RED - colour;

/** The steps to the eight neighbours, clockwise from the top, so that the even ones are the sides. */
export const AROUND = Int8Array.of(-ROW, 1 - ROW, 1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1);

export const pointAt = ({ x, y }: Crossing): number => (y + 1) * ROW + x + 1;
export const crossingOf = (point: number): Crossing => ({
  x: (point % ROW) - 1,
  y: Math.floor(point / ROW) - 1,
});

const LAST_ROUND = 0xffff;

/** A set of points that is emptied in one step. */
export class Marks {
  private readonly markedIn = new Uint16Array(POINTS);
  private round = 1;

  clear(): void {
    if (this.round++ < LAST_ROUND) return;
    this.markedIn.fill(0);
    this.round = 1;
  }

  has(point: number): boolean {
    return this.markedIn[point] === this.round;
  }

  /** False if the point was there already. */
  add(point: number): boolean {
    if (this.markedIn[point] === this.round) return false;
    this.markedIn[point] = this.round;
    return true;
  }
}
