import type { Side } from '../../engine/turns/two-seats.js';
import { inset, type Rect, type Size } from '../stage/geometry.js';
import { fileOf, rankOf, type Square } from './squares.js';

/** Below this, a frame wide enough to carry letters would cost a finger too much of each square. */
const ROOMY_SIDE = 440;
const THIN_FRAME = 4;
const FRAME_SHARE = 0.042;

export interface Grid {
  /** The board with its frame. */
  readonly outer: Rect;
  /** The 64 squares. */
  readonly field: Rect;
  readonly cell: number;
  readonly frame: number;
  /** The coordinates are on the frame, and not in the corners of the edge squares. */
  readonly roomy: boolean;
}

/** The largest board that fits, with every edge and centre on a whole device pixel. */
export function fitGrid({ width, height }: Size, pixelRatio: number): Grid {
  const snap = (length: number, step = 1) =>
    (Math.floor((length * pixelRatio + 0.01) / step) * step) / pixelRatio;
  const room = Math.min(width, height);
  const roomy = room >= ROOMY_SIDE;
  const least = roomy ? room * FRAME_SHARE : THIN_FRAME;
  const cell = Math.max(2, snap((room - 2 * least) / 8, 2));
  const frame = Math.max(1, snap((room - 8 * cell) / 2));
  const side = 8 * cell + 2 * frame;
  const outer = { x: snap((width - side) / 2), y: snap((height - side) / 2), width: side, height: side };
  return { outer, field: inset(outer, frame), cell, frame, roomy };
}

/** `near` is the seat whose first rank is at the bottom. */
export function rectOf({ field, cell }: Grid, square: Square, near: Side): Rect {
  const column = near === 0 ? fileOf(square) : 7 - fileOf(square);
  const row = near === 0 ? 7 - rankOf(square) : rankOf(square);
  return { x: field.x + column * cell, y: field.y + row * cell, width: cell, height: cell };
}
