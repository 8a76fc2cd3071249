import { range, sum } from '../../../core/lists.js';
import type { Board } from './board.js';
import { NOBODY, OFF, POINTS, ROW } from './grid.js';
import { GROUNDED } from './groups.js';

// The groups on the four sides of a point, summed up for the mover in one number. Playouts spend most of their time
// here, so it is looked up rather than branched to.

/** A table that puts any count into a grade. Counts past the end of the list take its last. */
export const grading = (...grades: number[]): Uint8Array =>
  new Uint8Array(POINTS).fill(grades.at(-1) ?? 0).map((last, count) => grades[count] ?? last);

/** A breath is a grade of liberties, or 0 where there is no loose group. */
export const BREATHS = 6;
const BREATH_OF = grading(0, 1, 2, 3, 4, 4, 5);

// What one side of the point holds, in four bits. The breath is added to a colour.
const OPEN_SIDE = 0;
const OWN = 1;
const RIVAL = OWN + BREATHS;
const OFF_SIDE = RIVAL + BREATHS;
/** A loose group that an earlier side has already shown. */
const REPEAT = 15;
/** By the mover's colour times four, plus the holder. */
const SIDE_OF = Uint8Array.from(range(12), (index) => {
  const [mover, holder] = [index >> 2, index & 3];
  return holder === NOBODY ? OPEN_SIDE : holder === OFF ? OFF_SIDE : holder === mover ? OWN : RIVAL;
});
const STEPS = Int8Array.of(-ROW, 1, ROW, -1, 0);

// A summary has a byte for the mover's flank, a byte for the rival's, and then the rest.
export const ownFlank = (summary: number): number => summary & 0xff;
export const rivalFlank = (summary: number): number => (summary >> 8) & 0xff;
/** Up to three. */
export const openSides = (summary: number): number => (summary >> 16) & 3;
/** Roughly what the new dot's group would have. */
export const breathAfter = (summary: number): number => (summary >> 18) & 7;

/** Of the flank's weakest loose group. */
export const breathOf = (flank: number): number => flank & 7;
/** What a dot here would join that group to: nothing, another loose group or the ground. */
export const joinOf = (flank: number): number => (flank >> 3) & 3;
/** From the point to that group, or 0 if there is none. */
export const stepOf = (flank: number): number => STEPS[flank >> 5] ?? 0;
const JOINS_GROUND = 2;

const looseBreaths = (sides: readonly number[], colour: number): number[] =>
  sides.map((side) => side - colour).filter((breath) => breath > 0 && breath < BREATHS);

function flankOf(sides: readonly number[], colour: number): number {
  const breaths = looseBreaths(sides, colour);
  const breath = breaths.length > 0 ? Math.min(...breaths) : 0;
  const join = sides.includes(colour) || sides.includes(OFF_SIDE) ? JOINS_GROUND : Number(breaths.length > 1);
  return breath | (join << 3) | ((breath > 0 ? sides.indexOf(colour + breath) : sides.length) << 5);
}

function summarise(key: number): number {
  const sides = range(4).map((way) => (key >> (4 * way)) & 15);
  const own = flankOf(sides, OWN);
  const open = sides.filter((side) => side === OPEN_SIDE).length;
  const liberties = open + sum(looseBreaths(sides, OWN).map((breath) => breath - 1));
  const after = joinOf(own) === JOINS_GROUND ? 0 : (BREATH_OF[Math.max(1, liberties)] ?? 0);
  return own | (flankOf(sides, RIVAL) << 8) | (Math.min(open, 3) << 16) | (after << 18);
}

/** Filled as keys are met. No summary is 0. */
const summaries = new Int32Array(1 << 16);

export function summaryAt({ holder, groups: { of, liberties }, mover }: Board, point: number): number {
  const up = of[point - ROW] ?? 0;
  const right = of[point + 1] ?? 0;
  const down = of[point + ROW] ?? 0;
  const left = of[point - 1] ?? 0;
  const repeats =
    ((+(right > GROUNDED) & +(right === up)) << 4) |
    ((+(down > GROUNDED) & (+(down === up) | +(down === right))) << 8) |
    ((+(left > GROUNDED) & (+(left === up) | +(left === right) | +(left === down))) << 12);
  const seen = mover * 4;
  const key =
    ((SIDE_OF[seen + (holder[point - ROW] ?? 0)] ?? 0) + (BREATH_OF[liberties[up] ?? 0] ?? 0)) |
    (((SIDE_OF[seen + (holder[point + 1] ?? 0)] ?? 0) + (BREATH_OF[liberties[right] ?? 0] ?? 0)) << 4) |
    (((SIDE_OF[seen + (holder[point + ROW] ?? 0)] ?? 0) + (BREATH_OF[liberties[down] ?? 0] ?? 0)) << 8) |
    (((SIDE_OF[seen + (holder[point - 1] ?? 0)] ?? 0) + (BREATH_OF[liberties[left] ?? 0] ?? 0)) << 12) |
    (repeats * REPEAT);
  return (summaries[key] ||= summarise(key));
}
