import { boundsOf, centreOf, clamp, inset, type Point, type Rect } from '../stage/geometry.js';

/** The part of a square grid that shows through a window. Each crossing owns a square `cell` wide. */
export interface Viewport {
  readonly window: Rect;
  readonly lines: number;
  readonly cell: number;
  /** Where the top left corner of the whole grid lies. */
  readonly corner: Point;
  /** Seen from the other side, with the first crossing at the bottom right. */
  readonly turned?: boolean;
}

/** Zooming stops at a cell that is roomy for a finger. */
const LARGEST_CELL = 56;

const fittedCell = ({ window, lines }: Pick<Viewport, 'window' | 'lines'>): number => window.width / lines;

export const largestCell = (view: Viewport): number => Math.max(fittedCell(view), LARGEST_CELL);

export const fitViewport = (window: Rect, lines: number): Viewport => ({
  window,
  lines,
  cell: fittedCell({ window, lines }),
  corner: { x: window.x, y: window.y },
});

export const isZoomed = (view: Viewport): boolean => view.cell > fittedCell(view) * 1.001;

export const canZoomIn = (view: Viewport): boolean => view.cell < LARGEST_CELL * 0.999;

/** From a line's number to its place in the picture, and back. */
const seen = ({ lines, turned }: Viewport, line: number): number => (turned ? lines - 1 - line : line);

export const placeOf = (view: Viewport, { x, y }: Point): Point => ({
  x: view.corner.x + (seen(view, x) + 0.5) * view.cell,
  y: view.corner.y + (seen(view, y) + 0.5) * view.cell,
});

/** The place of whichever crossing is at the top left. */
export const topLeftOf = (view: Viewport): Point => placeOf({ ...view, turned: false }, { x: 0, y: 0 });

export function crossingAt(view: Viewport, point: Point): Point {
  const { corner, cell, lines } = view;
  const line = (offset: number) => seen(view, clamp(Math.floor(offset / cell), 0, lines - 1));
  return { x: line(point.x - corner.x), y: line(point.y - corner.y) };
}

/** The crossings whose pieces may show in the window, as a rectangle of lines. */
export function linesInSight(view: Viewport): Rect {
  const { x, y, width, height } = inset(view.window, -view.cell / 2);
  return boundsOf([crossingAt(view, { x, y }), crossingAt(view, { x: x + width, y: y + height })]);
}

/** The grid always covers its window. */
export function pan(view: Viewport, by: Point): Viewport {
  const { window, corner, cell, lines } = view;
  const slack = Math.max(0, cell * lines - window.width);
  const within = (value: number, edge: number) => clamp(value, edge - slack, edge);
  return { ...view, corner: { x: within(corner.x + by.x, window.x), y: within(corner.y + by.y, window.y) } };
}

/** Whatever lies under `centre` stays under it, as far as the edges allow. */
export function zoom(view: Viewport, factor: number, centre: Point): Viewport {
  const cell = clamp(view.cell * factor, fittedCell(view), largestCell(view));
  const growth = cell / view.cell - 1;
  const by = { x: (view.corner.x - centre.x) * growth, y: (view.corner.y - centre.y) * growth };
  return pan({ ...view, cell }, by);
}

/** Pans as little as will show a crossing with its neighbours. */
export function reveal(view: Viewport, crossing: Point): Viewport {
  const { window, cell } = view;
  const { x, y } = placeOf(view, crossing);
  const shift = (at: number, edge: number) =>
    clamp(at, edge + 1.5 * cell, edge + window.width - 1.5 * cell) - at;
  return pan(view, { x: shift(x, window.x), y: shift(y, window.y) });
}

/** The same zoom and the same middle in another window, as after a rotation. */
export function reframe(view: Viewport, window: Rect): Viewport {
  const fitted = fitViewport(window, view.lines);
  if (!isZoomed(view)) return fitted;
  const { cell } = zoom(fitted, view.cell / fitted.cell, window);
  const [before, after] = [centreOf(view.window), centreOf(window)];
  const cornerOn = (axis: 'x' | 'y') => after[axis] - ((before[axis] - view.corner[axis]) / view.cell) * cell;
  return pan({ ...fitted, cell, corner: { x: cornerOn('x'), y: cornerOn('y') } }, { x: 0, y: 0 });
}
