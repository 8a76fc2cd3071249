import { range } from '../../engine/core/lists.js';
import { clamp } from '../stage/geometry.js';
import { paintText, type Pen } from '../stage/painting.js';
import type { GridLayout } from './layout.js';
import { columnName } from './names.js';
import { placeOf, type Viewport } from './viewport.js';

/** Letters along the top and numbers down the side. They thin out when they would touch. */
export function paintRulers(pen: Pen, { window, ruler }: GridLayout, view: Viewport, colour: string): void {
  const size = clamp(Math.min(view.cell * 0.5, ruler * 0.56), 9.5, 40);
  const every = view.cell >= size * 1.5 ? 1 : 5;
  const style = { size, colour, weight: 400 };
  for (const line of range(view.lines).filter((line) => line === 0 || (line + 1) % every === 0)) {
    const { x, y } = placeOf(view, { x: line, y: line });
    const shows = (at: number, edge: number) => at >= edge && at <= edge + window.width;
    if (shows(x, window.x)) paintText(pen, columnName(line), { x, y: window.y - ruler * 0.42 }, style);
    if (shows(y, window.y)) paintText(pen, String(line + 1), { x: window.x - ruler * 0.48, y }, style);
  }
}
