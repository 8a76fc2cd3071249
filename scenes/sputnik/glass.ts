import backdropUrl from '../../assets/art/sputnik/backdrop.svg';
import { centreOf, inset, type Rect } from '../stage/geometry.js';
import { loadPicture, paintText, type Pen } from '../stage/painting.js';
import type { Words } from '../stage/services.js';
import { barsOf, BEST, SCORE } from './digits.js';
import { boundsOf, FIGURES, LCD, matrixOf, SEGMENTS } from './segments.js';

const figureUrls = import.meta.glob<string>('../../assets/art/sputnik/lcd/*.svg', {
  eager: true,
  import: 'default',
});

const INK = '#141a16';
const GHOST = 0.075;
/** The crystal floats a little above the print, and shades it. */
const SHADE = { alpha: 0.17, x: 1.5, y: 2 };

const LABELS: Readonly<Record<string, Rect>> = {
  'game-A': { x: 252, y: 9, width: 74, height: 20 },
  'game-B': { x: 332, y: 9, width: 74, height: 20 },
  pause: { x: 252, y: 32, width: 74, height: 20 },
  demo: { x: 332, y: 32, width: 74, height: 20 },
  best: { x: 240, y: 367, width: 78, height: 20 },
};

export type Pictures = ReadonlyMap<string, HTMLImageElement>;

/** A segment's ink, in the glass's units. Its white parts are clear glass, so it is multiplied onto the print. */
export interface Ink {
  readonly id: string;
  readonly bounds: Rect;
  paint(pen: Pen): void;
}

export async function loadPictures(): Promise<Pictures> {
  const files = Object.entries({ ...figureUrls, 'backdrop.svg': backdropUrl });
  const nameOf = (path: string) => path.replace(/^.*\/|\.svg$/g, '');
  return new Map(
    await Promise.all(files.map(async ([path, url]) => [nameOf(path), await loadPicture(url)] as const)),
  );
}

function drawPicture(pen: Pen, pictures: Pictures, name: string, { x, y, width, height }: Rect): void {
  const picture = pictures.get(name);
  if (!picture) throw new Error(`There is no picture ${name}.`);
  pen.drawImage(picture, x, y, width, height);
}

export function inksOf(pictures: Pictures, t: Words): Ink[] {
  const figures = SEGMENTS.map((segment): Ink => ({
    id: segment.id,
    bounds: boundsOf(segment),
    paint(pen) {
      pen.save();
      pen.transform(...matrixOf(segment));
      drawPicture(pen, pictures, segment.figure, FIGURES[segment.figure]);
      pen.restore();
    },
  }));
  const bars = [SCORE, BEST].flatMap(barsOf).map(({ id, corners }): Ink => {
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return {
      id,
      bounds: { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y },
      paint(pen) {
        pen.beginPath();
        for (const corner of corners) pen.lineTo(corner.x, corner.y);
        pen.fillStyle = INK;
        pen.fill();
      },
    };
  });
  const labels = Object.entries(LABELS).map(([id, bounds]): Ink => ({
    id,
    bounds,
    paint: (pen) =>
      paintText(pen, t(`lcd.${id}`), centreOf(bounds), {
        size: 18,
        weight: 700,
        colour: INK,
        maxWidth: bounds.width,
      }),
  }));
  return [...figures, ...bars, ...labels];
}

/** With room for the shade. */
export const litBounds = (ink: Ink): Rect => inset(ink.bounds, -SHADE.y - 1);

export function paintLit(pen: Pen, ink: Ink): void {
  pen.save();
  pen.globalAlpha = SHADE.alpha;
  pen.translate(SHADE.x, SHADE.y);
  ink.paint(pen);
  pen.restore();
  ink.paint(pen);
}

function shadeEdge(pen: Pen, towardsX: number, towardsY: number, alpha: number): void {
  const shade = pen.createLinearGradient(0, 0, towardsX, towardsY);
  shade.addColorStop(0, `rgba(20,24,16,${alpha})`);
  shade.addColorStop(1, 'rgba(20,24,16,0)');
  pen.fillStyle = shade;
  pen.fillRect(0, 0, LCD.width, LCD.height);
}

/** The glass with the power off: the print, the ghost of every segment, and the light upon it. */
export function paintGlass(pen: Pen, pictures: Pictures, inks: readonly Ink[]): void {
  drawPicture(pen, pictures, 'backdrop', { x: 0, y: 0, ...LCD });
  pen.save();
  pen.globalCompositeOperation = 'multiply';
  pen.globalAlpha = GHOST;
  for (const ink of inks) ink.paint(pen);
  pen.restore();
  shadeEdge(pen, 0, 12, 0.4);
  shadeEdge(pen, 9, 0, 0.28);
  const glare = pen.createLinearGradient(120, -60, 480, 300);
  for (const [stop, alpha] of [
    [0, 0],
    [0.42, 0.13],
    [0.425, 0],
    [0.47, 0],
    [0.475, 0.07],
    [0.53, 0.07],
    [0.535, 0],
  ] as const) {
    glare.addColorStop(stop, `rgba(255,255,255,${alpha})`);
  }
  pen.fillStyle = glare;
  pen.fillRect(0, 0, LCD.width, LCD.height);
}
