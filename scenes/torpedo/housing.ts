import { LANE_ORDER } from '../../engine/arcade/torpedo/sea.js';
import { seededRandom } from '../../engine/core/random.js';
import { paintIcon } from '../stage/buttons.js';
import { centreOf, inset, type Rect, type Size } from '../stage/geometry.js';
import { blankCanvas, paintCanvas, paintText, setShadow, traceRounded, type Pen } from '../stage/painting.js';
import type { Layout } from './layout.js';
import { INK, type Palette } from './palette.js';
import { blend, disc, fill, line } from './print.js';
import { footOf, project, REACH, type Lens } from './projection.js';

const BRASS = ['#f7e3a1', '#c9983f', '#8a5f22', '#d9b25c', '#f3d98c', '#a9782d', '#c9983f', '#80571d'];

export const brassOver = (pen: Pen, { x, y, width, height }: Rect): CanvasGradient =>
  blend(pen.createLinearGradient(x, y, x + width, y + height), BRASS);

function paintGrain(pen: Pen, area: Rect): void {
  const size = { width: 128, height: 128 };
  const tile = blankCanvas(size, 1);
  const random = seededRandom(3);
  paintCanvas(tile, size, 1, (speck) => {
    for (let count = 0; count < 2600; count++) {
      speck.fillStyle = count % 2 ? '#fff6dc17' : '#1a10000f';
      speck.fillRect(random() * size.width, random() * size.height, 1, 1);
    }
  });
  pen.fillStyle = pen.createPattern(tile, 'repeat') ?? 'transparent';
  pen.fillRect(area.x, area.y, area.width, area.height);
}

/** Two fine lines with the sight between them, and a mark at each lane. */
function paintSight(pen: Pen, { lens, unit, dial }: Layout, { etching }: Palette): void {
  const { x } = footOf(lens);
  const gap = Math.max(7, lens.scale * 7);
  const [top, bottom] = [lens.y + 44 * unit, dial.y - dial.radius];
  let path = '';
  for (const side of [-1, 1]) {
    const edge = x + side * gap;
    path += `M${edge} ${top}V${bottom}`;
    for (const lane of LANE_ORDER)
      path += `M${edge} ${project(lens, 0, 0, REACH[lane]).y}h${side * 7 * unit}`;
    const level = lens.horizon - (lens.horizon - top) * 0.45;
    path += `M${edge} ${level}H${x + side * 80 * lens.scale}`;
    for (const mark of [20, 40, 60, 80])
      path += `M${x + side * mark * lens.scale} ${level}v${-(mark % 40 ? 3 : 6) * unit}`;
  }
  pen.translate(0.8, 0.8);
  line(pen, '#ffffff40', 0.8 * unit, path);
  pen.translate(-0.8, -0.8);
  line(pen, `${etching}c0`, 0.8 * unit, path);
}

function paintGlass(pen: Pen, layout: Layout, palette: Palette): void {
  const { lens, rim } = layout;
  paintGrain(pen, lens);
  paintSight(pen, layout, palette);
  // Many thin rings darken the glass towards its edge, far more cheaply than a blur of that size.
  traceRounded(pen, lens, lens.radius);
  pen.strokeStyle = '#06141c04';
  for (let ring = 1; ring <= 32; ring++) {
    pen.lineWidth = rim * 6 * (ring / 32) ** 2;
    pen.stroke();
  }
}

function paintScrew(pen: Pen, x: number, y: number, radius: number): void {
  disc(pen, '#fff3c680', x, y + radius * 0.22, radius * 1.1);
  disc(pen, '#4b3110', x, y, radius * 1.1);
  disc(pen, '#dcb866', x, y, radius * 0.85);
  const [dx, dy] = [Math.cos(x + y) * radius * 0.7, Math.sin(x + y) * radius * 0.7];
  line(pen, '#4b3110', radius * 0.3, `M${x - dx} ${y - dy}L${x + dx} ${y + dy}`);
}

function paintRim(pen: Pen, lens: Lens, rim: number): void {
  const ring = (out: number, width: number, ink: string | CanvasGradient) => {
    traceRounded(pen, inset(lens, -out * rim), lens.radius + out * rim);
    pen.strokeStyle = ink;
    pen.lineWidth = width * rim;
    pen.stroke();
  };
  for (const width of [0.5, 1, 1.5]) ring(1, width, '#00000030');
  ring(0.5, 1, brassOver(pen, lens));
  ring(0.9, 0.1, '#fff3c670');
  ring(1, 0.1, '#3b260b');
  ring(0.14, 0.12, '#fff3c655');
  ring(0, 0.22, '#241605');
  const centre = centreOf(lens);
  for (const degrees of [15, 45, 75, 105, 135, 165, 195, 225, 255, 285, 315, 345]) {
    const [across, down] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const reach = (side: number, way: number) =>
      Math.sign(way) * (side / 2 - lens.radius) + way * (lens.radius + rim * 0.53);
    paintScrew(pen, centre.x + reach(lens.width, across), centre.y + reach(lens.height, down), rim * 0.25);
  }
}

/** The bulkhead, with the lens cut out of it. It lies over the sea, and so hides all that slides past the lens. */
export function paintHousing(pen: Pen, screen: Size, layout: Layout, palette: Palette): void {
  const { lens, rim, unit } = layout;
  pen.fillStyle = INK.steel;
  pen.fillRect(0, 0, screen.width + 1, screen.height + 1);
  const [near, right, bottom] = [9 * unit, screen.width - 9 * unit, screen.height - 9 * unit];
  const rivets = `M${near} ${near}V${bottom}M${right} ${near}V${bottom}M${near} ${bottom}H${right}`;
  if (!layout.upright) {
    pen.setLineDash([0, 26 * unit]);
    line(pen, '#0b181b', 6 * unit, rivets);
    line(pen, '#2f4a50', 4 * unit, rivets);
    pen.setLineDash([]);
  }
  pen.save();
  traceRounded(pen, lens, lens.radius);
  pen.clip();
  pen.clearRect(0, 0, screen.width, screen.height);
  paintGlass(pen, layout, palette);
  pen.restore();
  paintRim(pen, lens, rim);
}

export interface PushButton {
  readonly face: 'left' | 'right' | 'fire' | 'pause' | 'play' | 'expand' | 'shrink';
  readonly text: string;
  readonly pressed: boolean;
}

/** A round button in a brass collar, which fills `rect`. */
export function paintPushButton(pen: Pen, rect: Rect, { face, text, pressed }: PushButton): void {
  const { x, y } = centreOf(rect);
  pen.translate(x, y);
  pen.scale(rect.width / 100, rect.width / 100);
  setShadow(pen, '#000a', 3, 1.5);
  disc(pen, brassOver(pen, { x: -46, y: -46, width: 92, height: 92 }), 0, 0, 46);
  pen.shadowColor = 'transparent';
  disc(pen, '#1a1005', 0, 0, 40);
  const inks = face === 'fire' ? ['#ff7a58', '#d6362a', '#8f1a16'] : ['#54747a', '#2c474d', '#16282c'];
  const level = pressed ? 1 : -2.5;
  disc(pen, face === 'fire' ? '#5c0f0d' : '#0b1618', 0, 1, 37.5);
  disc(
    pen,
    blend(pen.createRadialGradient(-9, level - 18, 2, 0, level, 44), pressed ? inks.slice(1) : inks),
    0,
    level,
    36.5,
  );
  if (!pressed) line(pen, '#ffffff55', 2.2, 'M-26-18A31 31 0 0 1 6-33');
  pen.translate(0, level);
  const colour = pressed ? INK.amber : INK.paper;
  if (face === 'fire') paintText(pen, text, { x: 0, y: 0 }, { size: 21, weight: 700, colour, maxWidth: 60 });
  else if (face === 'left') fill(pen, colour, 'M-19 0 11-17 6 0l5 17z');
  else if (face === 'right') fill(pen, colour, 'M19 0-11-17-6 0l-5 17z');
  else paintIcon(pen, face, { x: 0, y: 0 }, 52, colour);
}
