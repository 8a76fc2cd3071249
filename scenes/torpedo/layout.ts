import { clamp, rectAround, type Point, type Rect, type Size } from '../stage/geometry.js';
import { footOf, type Lens } from './projection.js';

/** Tenths of a degree to each side of the sight. */
const HALF_FIELD = { wide: 240, deep: 300 };

export interface Layout {
  /** Pixels to a unit of the instruments and buttons. */
  readonly unit: number;
  readonly upright: boolean;
  readonly lens: Lens;
  /** The width of the brass round the lens. */
  readonly rim: number;
  readonly hud: Rect;
  readonly dial: Point & { readonly radius: number };
  readonly left: Rect;
  readonly right: Rect;
  readonly fire: Rect;
  readonly pause: Rect;
  /** Far from the thumbs, since a stray press would resize the picture in mid-run. */
  readonly fullScreen: Rect;
}

function lensIn(area: Rect, radius: number, halfField: number, sky: number): Lens {
  return {
    ...area,
    radius,
    horizon: area.y + area.height * sky,
    scale: area.width / (2 * halfField),
    stroke: Math.sqrt(area.width * area.height) / 400,
    stature: area.height > area.width ? 1.35 : 1,
  };
}

function upright({ width, height }: Size): Layout {
  const unit = Math.min(width / 390, height / 600);
  const rim = 9 * unit;
  const deck = clamp(height * 0.18, 118 * unit, 150 * unit);
  const hud = { x: 8 * unit, y: 2 * unit, width: width - 16 * unit, height: 54 * unit };
  const top = hud.y + hud.height + 7 * unit + rim;
  const area = { x: rim + 3 * unit, y: top, width: width - 2 * rim - 6 * unit, height: height - deck - top };
  const lens = lensIn(area, Math.min(area.width, area.height) * 0.3, HALF_FIELD.deep, 0.36);
  const foot = footOf(lens);
  const y = height - deck / 2 + 8 * unit;
  const smallButton = Math.max(44, 46 * unit);
  return {
    unit,
    upright: true,
    lens,
    rim,
    hud,
    dial: { ...foot, radius: 52 * unit },
    left: rectAround({ x: 48 * unit, y }, 76 * unit),
    right: rectAround({ x: 128 * unit, y }, 76 * unit),
    fire: rectAround({ x: width - 64 * unit, y: y - 2 * unit }, 102 * unit),
    pause: rectAround({ x: width - 158 * unit, y: y + 14 * unit }, smallButton),
    fullScreen: rectAround(
      { x: width - 4 * unit - smallButton / 2, y: top - rim + smallButton / 2 },
      smallButton,
    ),
  };
}

/** The buttons sit in the corners that the lens's round ends leave free. */
function sideways({ width, height }: Size): Layout {
  const fit = Math.min(width / 780, height / 390);
  const unit = fit > 1 ? fit ** 0.72 : fit;
  const rim = 10 * fit;
  const [above, below] = [54 * unit + rim, 12 * unit + rim];
  const lensWidth = Math.min(width - 2 * rim - 12 * unit, (height - above - below) * 2.6);
  const lensHeight = Math.min(height - above - below, lensWidth * 0.56);
  const top = (height - above - below - lensHeight) / 2;
  const area = { x: (width - lensWidth) / 2, y: top + above, width: lensWidth, height: lensHeight };
  const lens = lensIn(area, lensHeight * 0.46, HALF_FIELD.wide, 0.38);
  const [start, end, bottom] = [area.x - rim, area.x + lensWidth + rim, height - top - 4 * unit];
  const hudWidth = Math.min(600 * unit, lensWidth - 110 * unit);
  const smallButton = Math.max(44, 42 * unit);
  const topRow = top + 6 * unit + smallButton / 2;
  return {
    unit,
    upright: false,
    lens,
    rim,
    hud: { x: (width - hudWidth) / 2, y: top + 4 * unit, width: hudWidth, height: 45 * unit },
    dial: { ...footOf(lens), radius: 50 * unit },
    left: rectAround({ x: start + 36 * unit, y: bottom - 38 * unit }, 72 * unit),
    right: rectAround({ x: start + 112 * unit, y: bottom - 38 * unit }, 72 * unit),
    fire: rectAround({ x: end - 52 * unit, y: bottom - 52 * unit }, 100 * unit),
    pause: rectAround({ x: end - 28 * unit, y: topRow }, smallButton),
    fullScreen: rectAround({ x: start + 28 * unit, y: topRow }, smallButton),
  };
}

export const layOut = (size: Size): Layout => (size.height > size.width ? upright(size) : sideways(size));
