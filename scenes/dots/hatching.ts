import type { Side } from '../../engine/turns/two-seats.js';
import type { Viewport } from '../grid/viewport.js';
import type { Pen } from '../stage/painting.js';
import { INKS, tremor } from './pens.js';
import { swatch } from './swatches.js';

const LINES_IN_A_TILE = 12;

/** A square of shading that joins itself on every side, in device pixels. */
function tileFor(seat: Side, cell: number, pixelRatio: number): HTMLCanvasElement {
  const side = Math.round(Math.max(3.5, cell / 5) * LINES_IN_A_TILE * pixelRatio);
  return swatch(['hatching', seat, cell, pixelRatio].join(), side, (pen) => {
    pen.fillStyle = pen.strokeStyle = INKS[seat];
    pen.globalAlpha = 0.13;
    pen.fillRect(0, 0, side, side);
    pen.beginPath();
    for (let line = 0; line <= 2 * LINES_IN_A_TILE; line++) {
      const along = ((line + tremor(line % LINES_IN_A_TILE, 5) * 0.18) * side) / LINES_IN_A_TILE;
      const across = (y: number) => (seat === 0 ? along - y : along - side + y);
      pen.moveTo(across(-side), -side);
      pen.lineTo(across(2 * side), 2 * side);
    }
    pen.globalAlpha = 0.42;
    pen.lineWidth = Math.max(0.7, cell * 0.028) * pixelRatio;
    pen.stroke();
  });
}

const patterns = new WeakMap<HTMLCanvasElement, CanvasPattern | string>();

function patternOf(pen: Pen, tile: HTMLCanvasElement): CanvasPattern | string {
  const pattern = patterns.get(tile) ?? pen.createPattern(tile, 'repeat') ?? 'transparent';
  patterns.set(tile, pattern);
  return pattern;
}

/** Shades the pen's path, Blue one way and Red the other. A pattern costs far less than lines under a clip. */
export function hatch(pen: Pen, { corner, cell }: Viewport, seat: Side, alpha: number): void {
  const { a: pixelRatio, e, f } = pen.getTransform();
  pen.save();
  pen.setTransform(1, 0, 0, 1, Math.round(e + corner.x * pixelRatio), Math.round(f + corner.y * pixelRatio));
  pen.globalAlpha = alpha;
  pen.fillStyle = patternOf(pen, tileFor(seat, cell, pixelRatio));
  pen.fill();
  pen.restore();
}
