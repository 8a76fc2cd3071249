import { range } from '../../../core/lists.js';
import { BLUE } from './grid.js';

// A pattern tells who holds the eight neighbours of a point, a bit for each in the order of `AROUND`:
// blue's in the low byte, red's in the high one, and both for a neighbour that is off the sheet.

/** What `holder` adds to a pattern as its first neighbour. Shift it left for the others. */
export const patternBits = (holder: number): number => (holder & 1) | ((holder & 2) << 7);

export const neighboursHeld = (pattern: number, colour: number): number =>
  (colour === BLUE ? pattern & ~(pattern >> 8) : (pattern >> 8) & ~pattern) & 0xff;

/** The pattern with `colour` in blue's place. */
export const seenBy = (pattern: number, colour: number): number =>
  colour === BLUE ? pattern : (pattern >> 8) | ((pattern & 0xff) << 8);

function arcsOf(held: number): number {
  const has = (way: number) => ((held >> (way & 7)) & 1) === 1;
  // Two sides are linked across the corner between them, whoever holds it.
  const isLinked = (way: number) => has(way) || (way % 2 === 1 && has(way + 7) && has(way + 1));
  const starts = range(8).filter((way) => has(way) && !isLinked(way + 7));
  return starts.reduce((arcs, way) => (arcs << 4) | 8 | way, 0);
}

/**
 * For each set of held neighbours, one from each unbroken arc of them: four bits an arc, the low three being its way.
 * A dot can close a ring only between two arcs.
 */
export const ARCS = Uint16Array.from(range(256), arcsOf);
export const TWO_ARCS = 16;

const turned = (byte: number): number => ((byte << 2) | (byte >> 6)) & 0xff;
const MIRRORED = Uint8Array.from(range(256), (byte) =>
  range(8).reduce((image, way) => image | (((byte >> way) & 1) << ((8 - way) & 7)), 0),
);

function classifyShapes(): { shapeOf: Uint16Array; count: number } {
  const shapeOf = new Uint16Array(1 << 16);
  let count = 1;
  // In the open, along one edge and in one corner: the others are images of these.
  for (const off of [0, 0b111_0, 0b11111_0]) {
    for (let blue = 0; blue < 256; blue++) {
      for (let red = 0; red < 256; red++) {
        if ((blue & red) !== off || shapeOf[blue | (red << 8)] !== 0) continue;
        for (let turn = 0, low = blue, high = red; turn < 4; turn++, low = turned(low), high = turned(high)) {
          shapeOf[low | (high << 8)] = count;
          shapeOf[(MIRRORED[low] ?? 0) | ((MIRRORED[high] ?? 0) << 8)] = count;
        }
        count++;
      }
    }
  }
  return { shapeOf, count };
}

/** Patterns that are turns or reflections of each other share a shape. */
export const { shapeOf: SHAPE_OF, count: SHAPES } = classifyShapes();
