import { range } from '../../engine/core/lists.js';
import { clamp, rectAround, type Point, type Rect } from '../stage/geometry.js';
import { paintText, setShadow, traceCircle, type Pen } from '../stage/painting.js';
import type { GridLayout } from './layout.js';
import { columnName } from './names.js';
import { placeOf, type Viewport } from './viewport.js';

const LOUPE_RADIUS = 46;
const LOUPE_CELL = 27;
/** How far from the aim the loupe's middle lies: clear of the finger. */
const LOUPE_LIFT = 88;

export function clipTo(pen: Pen, { x, y, width, height }: Rect): void {
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
}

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

/** The aimed crossing's whole row and column, which a finger cannot hide. */
export function paintCrosshair(pen: Pen, view: Viewport, aim: Point, colour: string): void {
  const { window, cell } = view;
  const { x, y } = placeOf(view, aim);
  const breadth = Math.max(3, cell * 0.2);
  pen.save();
  pen.globalAlpha = 0.28;
  pen.fillStyle = pen.strokeStyle = colour;
  pen.fillRect(window.x, y - breadth / 2, window.width, breadth);
  pen.fillRect(x - breadth / 2, window.y, breadth, window.height);
  pen.globalAlpha = 1;
  pen.lineWidth = 2;
  traceCircle(pen, { x, y }, Math.max(8, cell * 0.5));
  pen.stroke();
  pen.restore();
}

/** A magnifying glass over the aim's neighbourhood, where cells are too small to judge by eye. */
export function paintLoupe(
  pen: Pen,
  view: Viewport,
  aim: Point,
  colours: { readonly surface: string; readonly rim: string },
  paintPosition: (magnified: Viewport) => void,
): void {
  if (view.cell > LOUPE_CELL * 0.75) return;
  const { window } = view;
  const { x, y } = placeOf(view, aim);
  const within = (at: number, edge: number) =>
    clamp(at, edge + LOUPE_RADIUS, edge + window.width - LOUPE_RADIUS);
  const fitsAbove = y - LOUPE_LIFT - LOUPE_RADIUS >= window.y;
  const sideways = x > window.x + window.width / 2 ? -LOUPE_LIFT : LOUPE_LIFT;
  const centre = fitsAbove
    ? { x: within(x, window.x), y: y - LOUPE_LIFT }
    : { x: x + sideways, y: within(y, window.y) };
  const magnified = {
    ...view,
    window: rectAround(centre, 2 * LOUPE_RADIUS),
    cell: LOUPE_CELL,
    corner: { x: 0, y: 0 },
  };
  const aimed = placeOf(magnified, aim);

  pen.save();
  setShadow(pen, 'rgba(0,0,0,.35)', 8, 3);
  traceCircle(pen, centre, LOUPE_RADIUS + 3);
  pen.fillStyle = colours.rim;
  pen.fill();
  pen.shadowColor = 'transparent';
  traceCircle(pen, centre, LOUPE_RADIUS);
  pen.fillStyle = colours.surface;
  pen.fill();
  pen.clip();
  paintPosition({ ...magnified, corner: { x: centre.x - aimed.x, y: centre.y - aimed.y } });
  pen.restore();
}
