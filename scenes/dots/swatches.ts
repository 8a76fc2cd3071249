import { blankCanvas, paintCanvas, type Painter } from '../stage/painting.js';

/** Enough for the board and the loupe. A zoom brings new sizes, and the old ones go. */
const MOST_KEPT = 12;

const kept = new Map<string, HTMLCanvasElement>();

/** A small square picture, `side` device pixels wide, that is painted once for each `name` and copied from. */
export function swatch(name: string, side: number, painter: Painter): HTMLCanvasElement {
  const known = kept.get(name);
  if (known) return known;
  const size = { width: side, height: side };
  const canvas = blankCanvas(size, 1);
  paintCanvas(canvas, size, 1, painter);
  if (kept.size === MOST_KEPT) kept.clear();
  kept.set(name, canvas);
  return canvas;
}
