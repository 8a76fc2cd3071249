import { isUpper, RAILS, sideOf, type Rail } from '../../engine/arcade/sputnik/types.js';
import { clamp, rectAround, type Point, type Rect, type Size } from '../stage/geometry.js';
import { LCD } from './segments.js';

export const SMALL_BUTTONS = ['A', 'B', 'pause'] as const;
export type SmallButton = (typeof SMALL_BUTTONS)[number];

export interface RedButton {
  readonly rail: Rail;
  readonly centre: Point;
  readonly radius: number;
  /** What a thumb may hit: far more than the button. */
  readonly reach: Rect;
}

/** The handheld, in its own units. */
export interface Handheld {
  readonly body: Rect;
  /** The metal plate that carries the controls. */
  readonly plate: Rect;
  readonly bezel: Rect;
  readonly glass: Rect;
  readonly title: Rect;
  readonly maker: Rect;
  readonly grille: Rect;
  /** These four hold a control over its label. */
  readonly small: Readonly<Record<SmallButton | 'sound', Rect>>;
  readonly red: readonly RedButton[];
}

export interface Layout extends Handheld {
  /** CSS pixels to a unit. */
  readonly scale: number;
  /** Where the handheld's corner lies on the canvas. */
  readonly corner: Point;
}

const WIDE: Size = { width: 1060, height: 520 };
/** Up to this height every pixel goes to the handheld; above it, there is some air at its sides. */
const SNUG_HEIGHT = 480;
const TALL = { width: 400, leastHeight: 600, mostHeight: 830 };
const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

/** Two buttons under each thumb, in the columns that start at `xs`. */
function redButtons(
  xs: readonly [number, number],
  first: Omit<Rect, 'x'>,
  radius: number,
  outward = 0,
): RedButton[] {
  return RAILS.map((rail) => {
    const isLeft = sideOf(rail) === 'left';
    const reach = { ...first, x: xs[isLeft ? 0 : 1], y: first.y + (isUpper(rail) ? 0 : first.height) };
    const x = reach.x + reach.width / 2 + (isLeft ? -outward : outward);
    return { rail, reach, radius, centre: { x, y: reach.y + reach.height / 2 } };
  });
}

function wide(): Handheld {
  const small = (x: number, row: number) => rect(x, 26 + 62 * row, 156, 62);
  return {
    body: rect(3, 4, 1054, 510),
    plate: rect(16, 16, 1028, 486),
    bezel: rect(190, 24, 680, 470),
    glass: { x: 210, y: 66, ...LCD },
    title: rect(330, 28, 400, 36),
    maker: rect(330, 470, 400, 20),
    grille: rectAround({ x: 103, y: 86 }, 104),
    small: { A: small(879, 0), B: small(879, 1), pause: small(879, 2), sound: small(25, 2) },
    red: redButtons([0, 870], { y: 216, width: 190, height: 140 }, 51),
  };
}

function tall(height: number): Handheld {
  const roomy = (height - TALL.leastHeight) / (TALL.mostHeight - TALL.leastHeight);
  const [top, titleHeight, gap] = [5, 42 + 44 * roomy, 8 + 14 * roomy];
  const glass = rect(9, top + titleHeight, 382, (382 * LCD.height) / LCD.width);
  const bezel = rect(3, top, 394, titleHeight + glass.height + 22 + 8 * roomy);
  const row = bezel.y + bezel.height + gap;
  const small = (column: number) => rect(26 + 87 * column, row + 4, 87, 54);
  const first = { y: row + 58 + gap / 2, width: 200, height: (height - 22 - row - 58 - gap) / 2 };
  return {
    body: rect(0, 2, 400, height - 6),
    plate: rect(12, row - 2, 376, height - row - 14),
    bezel,
    glass,
    title: rect(30, top + 2, 340, titleHeight - 4),
    maker: rect(30, glass.y + glass.height + 2, 340, 18 + 8 * roomy),
    grille: rectAround({ x: 200, y: first.y + first.height }, 64 + 8 * roomy),
    small: { A: small(0), B: small(1), pause: small(2), sound: small(3) },
    red: redButtons([0, 200], first, Math.min(56, first.height * 0.4), 8),
  };
}

/** Upright or sideways, whichever makes the glass larger. */
export function layOut({ width, height }: Size): Layout {
  const wideScale = Math.min(width / (WIDE.width + (height > SNUG_HEIGHT ? 50 : 0)), height / WIDE.height);
  const tallScale = Math.min(width / TALL.width, height / TALL.leastHeight);
  const tallHeight = clamp(height / tallScale, TALL.leastHeight, TALL.mostHeight);
  const upright = tall(tallHeight);
  const [handheld, scale, size] =
    upright.glass.width * tallScale > LCD.width * wideScale
      ? [upright, tallScale, { width: TALL.width, height: tallHeight }]
      : [wide(), wideScale, WIDE];
  return {
    ...handheld,
    scale,
    corner: { x: (width - size.width * scale) / 2, y: (height - size.height * scale) / 2 },
  };
}

export const onCanvas = ({ scale, corner }: Layout, { x, y, width, height }: Rect): Rect =>
  rect(corner.x + x * scale, corner.y + y * scale, width * scale, height * scale);

/** The quarter of the glass in which a rail lies. */
export function quarterOf(glass: Rect, rail: Rail): Rect {
  const [width, height] = [glass.width / 2, glass.height / 2];
  return rect(
    glass.x + (sideOf(rail) === 'left' ? 0 : width),
    glass.y + (isUpper(rail) ? 0 : height),
    width,
    height,
  );
}
