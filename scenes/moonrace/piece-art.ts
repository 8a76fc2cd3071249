import { at, range } from '../../engine/core/lists.js';
import { centreOf, inset, type Point, type Rect } from '../stage/geometry.js';
import { paintText, setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import { INK, type Livery } from './palette.js';

/** By face, the places of its pips on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]];
const HAND =
  'M-.42-.82a.17.17 0 0 1 .34 0V-.3a.15.15 0 0 1 .29.04a.15.15 0 0 1 .28.06a.14.14 0 0 1 .27.08V.35Q.76.9.2.9H0Q-.3.9-.48.6L-.8.1a.16.16 0 0 1 .25-.19L-.42.08z';
const POINTER = 'M-.4-.8H.4V-.1H.85L0 .85-.85-.1H-.4z';
const BURST = `M${range(20)
  .map((point) => {
    const [reach, angle] = [point % 2 ? 0.55 : 0.92, (point * Math.PI) / 10];
    return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
  })
  .join('L')}z`;

export function paintDisc(pen: Pen, centre: Point, radius: number, colour: string): void {
  traceCircle(pen, centre, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** A path that lies within 1 of the origin. */
export function paintShape(
  pen: Pen,
  path: string,
  centre: Point,
  radius: number,
  colour: string,
  angle = 0,
  outline?: string,
): void {
  const shape = new Path2D(path);
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.rotate(angle);
  pen.scale(radius, radius);
  if (outline) {
    pen.lineJoin = 'round';
    pen.lineWidth = 0.16;
    pen.strokeStyle = outline;
    pen.stroke(shape);
  }
  pen.fillStyle = colour;
  pen.fill(shape);
  pen.restore();
}

export interface DieFace {
  readonly livery: Livery;
  /** So many pips, or the rocket of whoever is to roll. */
  readonly face: number | HTMLImageElement;
  /** How many of the pips have been hopped. */
  readonly counted?: number;
  readonly lit?: boolean;
}

export function paintDie(pen: Pen, rect: Rect, { livery, face, counted = 0, lit }: DieFace): void {
  const { width: side } = rect;
  const centre = centreOf(rect);
  const pipAt = (place: number, spread: number) => ({
    x: centre.x + ((place % 3) - 1) * side * spread,
    y: centre.y + (Math.floor(place / 3) - 1) * side * spread,
  });
  const fill = (area: Rect, radius: number, colour: string) => {
    traceRounded(pen, area, side * radius);
    pen.fillStyle = colour;
    pen.fill();
  };
  pen.save();
  setShadow(pen, lit ? '#ffb400' : 'rgba(27,22,64,.45)', side * (lit ? 0.16 : 0.08), lit ? 0 : side * 0.05);
  if (lit) fill({ ...inset(rect, -side * 0.06), height: side * 1.17 }, 0.29, INK.gold);
  fill({ ...rect, y: rect.y + side * 0.05 }, 0.23, livery.dark);
  pen.restore();
  fill(rect, 0.23, livery.main);
  fill(inset(rect, side * 0.07), 0.17, '#ffffff');
  if (typeof face !== 'number') {
    // With pips in its corners it is still plainly a die.
    for (const place of at(PIPS, 4)) paintDisc(pen, pipAt(place, 0.28), side * 0.07, INK.outline);
    const { x, y, width } = inset(rect, side * 0.19);
    return pen.drawImage(face, x, y, width, width);
  }
  for (const [index, place] of at(PIPS, face).entries()) {
    const pip = pipAt(place, 0.225);
    paintDisc(pen, pip, side * (index < counted ? 0.105 : 0.088), INK.outline);
    if (index < counted) paintDisc(pen, pip, side * 0.083, livery.main);
  }
}

// The marks below are painted about the origin, within `radius` of it.

const ORIGIN = { x: 0, y: 0 };

export function paintCount(pen: Pen, radius: number, count: number, { dark, pale }: Livery): void {
  paintDisc(pen, ORIGIN, radius, dark);
  paintDisc(pen, ORIGIN, radius * 0.86, pale);
  paintText(pen, String(count), ORIGIN, { size: radius * 1.35, colour: INK.outline, weight: 700 });
}

export function paintHalo(pen: Pen, radius: number): void {
  pen.save();
  setShadow(pen, INK.gold, radius * 0.28);
  paintDisc(pen, ORIGIN, radius * 0.74, INK.gold);
  pen.restore();
  paintDisc(pen, ORIGIN, radius * 0.62, '#fffbe6');
}

/** Where a flight would end. */
export function paintGoal(pen: Pen, radius: number, { main, emblem }: Livery): void {
  paintDisc(pen, ORIGIN, radius, INK.outline);
  paintDisc(pen, ORIGIN, radius * 0.92, INK.gold);
  paintDisc(pen, ORIGIN, radius * 0.7, main);
  paintShape(pen, emblem, ORIGIN, radius * 0.42, '#ffffff');
}

export function paintBurst(pen: Pen, radius: number): void {
  paintShape(pen, BURST, ORIGIN, radius, '#ff7a1a', 0, INK.outline);
  paintShape(pen, BURST, ORIGIN, radius * 0.72, INK.gold, 0.3);
}

export const paintHand = (pen: Pen, radius: number): void =>
  paintShape(pen, HAND, ORIGIN, radius * 0.85, '#ffffff', -0.45, INK.outline);

export const paintPointer = (pen: Pen, radius: number): void =>
  paintShape(pen, POINTER, ORIGIN, radius, INK.gold, 0, INK.outline);

/** A roll that no rocket can use. */
export function paintNoWay(pen: Pen, radius: number): void {
  paintDisc(pen, ORIGIN, radius, '#ffffff');
  paintDisc(pen, ORIGIN, radius * 0.88, INK.outline);
  for (const angle of [1, -1])
    paintShape(pen, 'M-1-.2H1V.2H-1z', ORIGIN, radius * 0.55, '#ffffff', (angle * Math.PI) / 4);
}

export function paintFlag(pen: Pen, radius: number, { main }: Livery): void {
  paintShape(pen, 'M-.6-.85H-.45L.85-.4-.45.1V.9H-.6z', ORIGIN, radius, main, 0, '#ffffff');
}
