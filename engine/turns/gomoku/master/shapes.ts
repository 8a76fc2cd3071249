// What a stone on a free crossing would make along one line. A wide shape has more ways to grow than a plain one.
/** No five can be made there. */
const DEAD = 0;
const CLOSED_ONE = 1;
export const OPEN_ONE = 2;
export const CLOSED_TWO = 3;
export const OPEN_TWO = 4;
const WIDE_OPEN_TWO = 5;
export const CLOSED_THREE = 6;
const WIDE_CLOSED_THREE = 7;
export const OPEN_THREE = 8;
const WIDE_OPEN_THREE = 9;
export const CLOSED_FOUR = 10;
export const OPEN_FOUR = 11;
export const FULL_ROW = 12;
export const SHAPE_COUNT = 13;

/** A shape depends on this many crossings on either side. */
export const REACH = 4;
const SPAN = 2 * REACH + 1;
const WINDOW = (1 << SPAN) - 1;
const MIDDLE = 1 << REACH;

const UNKNOWN = 0xff;
const known = new Uint8Array(1 << (2 * SPAN)).fill(UNKNOWN);

/** `own` and `blocked` have a bit for each crossing of the window. */
function shapeOf(own: number, blocked: number): number {
  const key = (blocked << SPAN) | own;
  if (known[key] === UNKNOWN) known[key] = classify(own, blocked);
  return known[key] ?? DEAD;
}

/** A shape is named for what one more stone can make of it. */
function classify(own: number, blocked: number): number {
  if (own & (own >> 1) & (own >> 2) & (own >> 3) & (own >> 4)) return FULL_ROW;
  const next: number[] = [];
  for (let bit = 1; bit < WINDOW; bit <<= 1)
    if (!((own | blocked) & bit)) next.push(shapeOf(own | bit, blocked));
  const waysTo = (least: number) => next.filter((shape) => shape >= least).length;
  const best = Math.max(DEAD, ...next);
  if (best === FULL_ROW) return waysTo(FULL_ROW) > 1 ? OPEN_FOUR : CLOSED_FOUR;
  if (best === OPEN_FOUR) return waysTo(OPEN_FOUR) > 1 ? WIDE_OPEN_THREE : OPEN_THREE;
  if (best === CLOSED_FOUR) return waysTo(CLOSED_FOUR) > 2 ? WIDE_CLOSED_THREE : CLOSED_THREE;
  if (best >= OPEN_THREE) return waysTo(OPEN_THREE) > 3 ? WIDE_OPEN_TWO : OPEN_TWO;
  if (best >= CLOSED_THREE) return CLOSED_TWO;
  if (best >= OPEN_TWO) return OPEN_ONE;
  return best === CLOSED_TWO ? CLOSED_ONE : DEAD;
}

const SHAPES = new Uint8Array(1 << (2 * SPAN));
for (let black = 0; black <= WINDOW; black++)
  for (let white = 0; white <= WINDOW; white++) {
    if ((black | white) & MIDDLE) continue;
    const blacks = shapeOf((black & ~white) | MIDDLE, white);
    const whites = shapeOf((white & ~black) | MIDDLE, black);
    SHAPES[(white << SPAN) | black] = blacks | (whites << 4);
  }

/**
 * The shapes in the middle of a window, Black's in the low four bits and White's in the next. The window is the lowest
 * nine bits of each side's stones, and both sides have one beyond the edge. Both shapes are dead if the middle is taken.
 */
export const shapesIn = (black: number, white: number): number =>
  SHAPES[((white & WINDOW) << SPAN) | (black & WINDOW)] ?? DEAD;

const REACHES = Uint16Array.from({ length: WINDOW + 1 }, (_, blocked) => {
  let reach = 0;
  for (let bit = MIDDLE << 1; bit & WINDOW & ~blocked; bit <<= 1) reach |= bit;
  for (let bit = MIDDLE >> 1; bit & ~blocked; bit >>= 1) reach |= bit;
  return reach;
});

/** The bits of a window from its middle out to the nearest that is blocked on either side, without those three. */
export const reachIn = (blocked: number): number => REACHES[blocked & WINDOW] ?? 0;
