import type { Rect } from '../stage/geometry.js';
import { setShadow, traceRounded, type Pen } from '../stage/painting.js';

export const PRINT = '#43221c';

/** Colours spread evenly from the top of `area` to its foot. */
export function downward(pen: Pen, area: Pick<Rect, 'y' | 'height'>, ...colours: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, area.y, 0, area.y + area.height);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** Fills the current path, with a shadow under it if `lift` is above zero. */
export function fill(pen: Pen, style: string | CanvasGradient, lift = 0): void {
  pen.save();
  if (lift > 0) setShadow(pen, 'rgba(25,10,5,.55)', lift * 1.5, lift);
  pen.fillStyle = style;
  pen.fill();
  pen.restore();
}

export function stroke(pen: Pen, style: string | CanvasGradient, width: number): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke();
}

/** A hollow in the shell: dark along its top, and catching the light along its foot. */
export function paintHollow(pen: Pen, area: Rect, radius: number, style: string | CanvasGradient): void {
  traceRounded(pen, area, radius);
  stroke(pen, downward(pen, area, 'rgba(60,35,15,.5)', 'rgba(255,255,255,.85)'), 3.5);
  fill(pen, style);
}
