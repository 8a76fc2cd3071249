import { range } from '../../../core/lists.js';

// What a stone on a free crossing would make along one line. A wide shape has more ways to grow than a plain one.
export const NOTHING = 0;
const CLOSED_TWO = 1;
const OPEN_TWO = 2;
const WIDE_OPEN_TWO = 3;
const CLOSED_THREE = 4;
const WIDE_CLOSED_THREE = 5;
const OPEN_THREE = 6;
const WIDE_OPEN_THREE = 7;
const CLOSED_FOUR = 8;
const OPEN_FOUR = 9;
const FULL_ROW = 10;
export const SHAPE_COUNT = 11;

// What its four lines come to together, from the mildest.
export const QUIET = 0;
const THREE = 1;
export const FOUR = 2;
/** A four that also makes a three, so that another four can follow. */
export const FOUR_AND_MORE = 3;
/** Two ways to five: an open four, or two fours. */
export const FORK = 4;
export const FIVE = 5;
export const THREAT_COUNT = 6;

const UNKNOWN = 0xff;
const known = new Uint8Array(0x10000).fill(UNKNOWN);

/** `own` and `blocked` have a bit for each of the four crossings on either side. */
function shapeOf(own: number, blocked: number): number {
  const key = (blocked << 8) | own;
  if (known[key] === UNKNOWN) known[key] = classify(own, blocked);
  return known[key] ?? NOTHING;
}

/** A shape is named for what one more stone can make of it. */
function classify(own: number, blocked: number): number {
  if (own & (own >> 1) & (own >> 2) & (own >> 3)) return FULL_ROW;
  const next: number[] = [];
  for (let bit = 1; bit < 0x100; bit <<= 1)
    if (!((own | blocked) & bit)) next.push(shapeOf(own | bit, blocked));
  const waysTo = (least: number) => next.filter((shape) => shape >= least).length;
  const best = Math.max(NOTHING, ...next);
  if (best === FULL_ROW) return waysTo(FULL_ROW) > 1 ? OPEN_FOUR : CLOSED_FOUR;
  if (best === OPEN_FOUR) return waysTo(OPEN_FOUR) > 1 ? WIDE_OPEN_THREE : OPEN_THREE;
  if (best === CLOSED_FOUR) return waysTo(CLOSED_FOUR) > 2 ? WIDE_CLOSED_THREE : CLOSED_THREE;
  if (best >= OPEN_THREE) return waysTo(OPEN_THREE) > 3 ? WIDE_OPEN_TWO : OPEN_TWO;
  return best >= CLOSED_THREE ? CLOSED_TWO : NOTHING;
}

/**
 * By a line's key, which is Black's eight bits and then White's, with both set beyond the edge: Black's shape in the
 * low four bits and White's in the high.
 */
export const LINE_SHAPES = new Uint8Array(0x10000).map((_, key) => {
  const black = key & 0xff;
  const white = key >> 8;
  return shapeOf(black & ~white, white) | (shapeOf(white & ~black, black) << 4);
});

/** A star is one side's four shapes at a crossing, four bits each. */
export const shapeIn = (star: number, line: number): number => (star >> (4 * line)) & 0xf;

const STAR_LIMIT = 0x1111 * FULL_ROW + 1;

/** A table by star. */
export function byStar(valueOf: (a: number, b: number, c: number, d: number) => number): Int16Array {
  const table = new Int16Array(STAR_LIMIT);
  const shapes = range(SHAPE_COUNT);
  for (const a of shapes)
    for (const b of shapes)
      for (const c of shapes)
        for (const d of shapes) table[a | (b << 4) | (c << 8) | (d << 12)] = valueOf(a, b, c, d);
  return table;
}

export const THREATS = byStar((a, b, c, d) => {
  const best = Math.max(a, b, c, d);
  const second = Math.max(Math.min(a, b), Math.min(c, d), Math.min(Math.max(a, b), Math.max(c, d)));
  if (best === FULL_ROW) return FIVE;
  if (best === OPEN_FOUR || second === CLOSED_FOUR) return FORK;
  if (best === CLOSED_FOUR) return second >= CLOSED_THREE ? FOUR_AND_MORE : FOUR;
  return best >= OPEN_THREE ? THREE : QUIET;
});

const SHAPE_PROMISE = [0, 2, 6, 8, 8, 10, 17, 20, 13, 60, 100];

/** How soon to try a crossing. Shapes that meet are worth more than the same shapes apart. */
export const PROMISE = byStar((...shapes) => {
  let [total, meetings] = [0, 0];
  for (const shape of shapes) {
    meetings += total * (SHAPE_PROMISE[shape] ?? 0);
    total += SHAPE_PROMISE[shape] ?? 0;
  }
  return Math.min(2000, 4 * total + (meetings >> 2));
});
