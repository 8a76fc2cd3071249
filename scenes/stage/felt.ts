import { range } from '../../engine/core/lists.js';
import { seededRandom } from '../../engine/core/random.js';
import { centreOf, inset, type Rect, type Size } from './geometry.js';
import {
  blankCanvas,
  paintCanvas,
  pixelRatioOf,
  setShadow,
  traceCircle,
  traceRounded,
  type Pen,
} from './painting.js';

/** A cloth's colours under the lamp and in the shade. */
export interface Cloth {
  readonly lit: string;
  readonly shaded: string;
}

export interface Felt {
  /** By night the lamp is lower. */
  readonly day: Cloth;
  readonly night: Cloth;
  /** The width of the wooden edge. */
  readonly rim: number;
  /** Where the play is, which the lamp hangs over. */
  readonly middle: Rect;
}

const DAY = { wood: '#a56b38', darkWood: '#6b3f1d' };
const NIGHT = { wood: '#6f4524', darkWood: '#3d2311' };

const NAP: Size = { width: 96, height: 96 };

/** Short fibres at random, to repeat over the cloth. */
function napPattern(pen: Pen): CanvasPattern | null {
  const ratio = pixelRatioOf(pen);
  const random = seededRandom(7);
  const canvas = blankCanvas(NAP, ratio);
  paintCanvas(canvas, NAP, ratio, (swatch) => {
    for (const fibre of range(4000)) {
      swatch.fillStyle = fibre % 2 ? 'rgba(255,255,255,.035)' : 'rgba(0,0,0,.05)';
      swatch.fillRect(random() * 98 - 2, random() * 98 - 2, 0.5 + random() * 1.5, 0.5 + random() * 1.5);
    }
  });
  const pattern = pen.createPattern(canvas, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(1 / ratio));
  return pattern;
}

function paintRim(pen: Pen, table: Rect, rim: number, { wood, darkWood }: typeof DAY): void {
  const grain = pen.createLinearGradient(0, 0, table.width, table.height);
  range(9).forEach((band) => grain.addColorStop(band / 8, band % 2 ? darkWood : wood));
  traceRounded(pen, table, rim * 2.2);
  pen.fillStyle = grain;
  pen.fill();
  traceRounded(pen, inset(table, rim * 0.32), rim * 1.9);
  pen.strokeStyle = 'rgba(255,230,190,.2)';
  pen.lineWidth = rim * 0.22;
  pen.stroke();
}

/** A planet and its orbit, pressed into the middle of the cloth. */
function paintEmblem(pen: Pen, area: Rect): void {
  const { x, y } = centreOf(area);
  const radius = Math.min(area.width * 0.17, area.height * 0.3);
  pen.save();
  pen.translate(x, y);
  pen.rotate(-0.35);
  pen.strokeStyle = pen.fillStyle = 'rgba(255,255,255,.05)';
  pen.lineWidth = radius * 0.035;
  traceCircle(pen, { x: 0, y: 0 }, radius);
  pen.stroke();
  pen.beginPath();
  pen.ellipse(0, 0, radius * 1.9, radius * 0.55, 0, -1.08, Math.PI + 1.08);
  pen.stroke();
  traceCircle(pen, { x: radius * 1.9, y: 0 }, radius * 0.13);
  pen.fill();
  pen.restore();
}

export function paintFelt(
  pen: Pen,
  { width, height }: Size,
  { day, night, rim, middle }: Felt,
  dark: boolean,
): void {
  const colours = dark ? { ...NIGHT, ...night } : { ...DAY, ...day };
  const table = { x: 0, y: 0, width, height };
  paintRim(pen, table, rim, colours);

  const cloth = inset(table, rim);
  const { x, y } = centreOf(middle);
  const lamp = pen.createRadialGradient(x, y, 0, x, y, Math.hypot(width, height) * 0.58);
  lamp.addColorStop(0, colours.lit);
  lamp.addColorStop(1, colours.shaded);
  traceRounded(pen, cloth, rim * 1.3);
  pen.fillStyle = lamp;
  pen.fill();
  pen.fillStyle = napPattern(pen) ?? 'transparent';
  pen.fill();

  // The rim's shadow: a stroke just outside the cloth, of which only the blur falls inside the clip.
  pen.save();
  pen.clip();
  traceRounded(pen, inset(cloth, -rim), rim * 2.3);
  setShadow(pen, 'rgba(0,0,0,.6)', rim * 1.1, rim * 0.25);
  pen.strokeStyle = colours.darkWood;
  pen.lineWidth = rim * 2;
  pen.stroke();
  pen.restore();
  paintEmblem(pen, middle);
}
