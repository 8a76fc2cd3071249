import { SHAPE_COUNT } from './shapes.js';
import { GRADE_COUNT, STAR_COUNT, THREE } from './stars.js';

const THREAT_GRADES = GRADE_COUNT - THREE;

// The terms of a position, table after table.

export const TURN = 0;
/** By star: the mover's, and the other side's. */
export const MOVING = TURN + 1;
export const WAITING = MOVING + STAR_COUNT;
const LINKS = WAITING + STAR_COUNT;
export const POSITION_TERMS = LINKS + 2 * THREAT_GRADES * SHAPE_COUNT * GRADE_COUNT;

/**
 * Where the links of one threat along one line begin, which go by the grade at their other end. `waits` is 0 for the
 * mover's threat, and 1 for the other side's.
 */
export const linksFrom = (waits: number, grade: number, shape: number): number =>
  LINKS + ((waits * THREAT_GRADES + grade - THREE) * SHAPE_COUNT + shape) * GRADE_COUNT;

// The terms of a move. Each table is there once for each pressure that the mover may be under.

export const CALM = 0;
/** The other side can make a four that also makes a three. */
export const FOUR_TO_COME = 1;
/** The other side has an open three. */
export const PRESSED = 2;
export const PRESSURES = 3;
/** How two crossings can lie to each other, where all beyond five steps count as one. */
export const BEARINGS = 22;

/** By star: what the move makes, and what it takes from the other side. */
export const MAKES = 0;
export const SPOILS = MAKES + PRESSURES * STAR_COUNT;
/** By the grades of both. */
export const BOTH = SPOILS + PRESSURES * STAR_COUNT;
/** By the mover's shape and the other side's on one line. */
export const LINE = BOTH + PRESSURES * GRADE_COUNT * GRADE_COUNT;
/** By the bearing of the last move, and the grade that is spoilt. */
export const REPLY = LINE + PRESSURES * 0x100;
/** By the bearing of the mover's own last move, and the grade that is made. */
export const SEQUEL = REPLY + PRESSURES * BEARINGS * GRADE_COUNT;
export const MOVE_TERMS = SEQUEL + PRESSURES * BEARINGS * GRADE_COUNT;
