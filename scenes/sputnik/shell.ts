import { range } from '../../engine/core/lists.js';
import { seededRandom } from '../../engine/core/random.js';
import { centreOf, inset, type Point, type Rect } from '../stage/geometry.js';
import { font } from '../stage/fonts.js';
import { paintText, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import type { Words } from '../stage/services.js';
import type { Handheld } from './layout.js';
import { downward, fill, paintHollow, stroke } from './plastic.js';

const GOLD = '#f3d9a0';

function paintBody(pen: Pen, body: Rect): void {
  traceRounded(pen, body, 30);
  fill(pen, '#a8977a', 3);
  const face = { ...body, height: body.height - 4 };
  traceRounded(pen, face, 30);
  fill(pen, downward(pen, face, '#fbf4e2', '#efe4c9', '#e0d2b1'));
  traceRounded(pen, inset(face, 2), 28);
  stroke(pen, downward(pen, face, '#ffffff', 'rgba(255,255,255,.15)', 'rgba(120,95,55,.3)'), 2.5);
}

function paintPlate(pen: Pen, plate: Rect): void {
  const metal = pen.createLinearGradient(plate.x, plate.y, plate.x + plate.width, plate.y + plate.height);
  ['#cfc6b0', '#f1ebda', '#c4baa1', '#e9e2ce', '#b9ae93'].forEach((colour, index) =>
    metal.addColorStop(index / 4, colour),
  );
  paintHollow(pen, plate, 19, metal);
  pen.save();
  pen.clip();
  const random = seededRandom(57);
  for (let y = plate.y; y < plate.y + plate.height; y += 0.8) {
    pen.fillStyle =
      random() < 0.5 ? `rgba(255,255,255,${random() * 0.2})` : `rgba(60,55,45,${random() * 0.05})`;
    pen.fillRect(plate.x + (random() - 0.6) * plate.width * 0.6, y, plate.width * (0.7 + random()), 0.6);
  }
  pen.restore();
  for (const x of [plate.x + 13, plate.x + plate.width - 13]) {
    for (const y of [plate.y + 13, plate.y + plate.height - 13])
      paintScrew(pen, { x, y }, random() * Math.PI);
  }
}

function paintScrew(pen: Pen, { x, y }: Point, angle: number): void {
  traceCircle(pen, { x, y }, 4.2);
  fill(pen, downward(pen, { y: y - 4, height: 8 }, '#f6efdc', '#8f7f5c'));
  stroke(pen, 'rgba(60,40,15,.6)', 0.8);
  pen.beginPath();
  for (const way of [-3.2, 3.2]) pen.lineTo(x + way * Math.cos(angle), y + way * Math.sin(angle));
  stroke(pen, '#54462c', 1.1);
}

function paintGrille(pen: Pen, area: Rect): void {
  const centre = centreOf(area);
  const step = area.width / 7.6;
  for (const ring of range(4)) {
    for (const hole of range(Math.max(1, ring * 6))) {
      const angle = (hole * Math.PI) / (3 * Math.max(1, ring));
      const [x, y] = [centre.x + ring * step * Math.sin(angle), centre.y + ring * step * Math.cos(angle)];
      traceCircle(pen, { x, y: y + 1 }, step * 0.27);
      fill(pen, 'rgba(255,255,255,.75)');
      traceCircle(pen, { x, y }, step * 0.27);
      fill(pen, '#3a2a1c');
    }
  }
}

/** The name, between two pairs of tapering speed lines. */
function paintTitle(pen: Pen, area: Rect, title: string): void {
  const centre = centreOf(area);
  const size = Math.min(30, area.height * 0.68);
  pen.font = font(size, 700);
  const half = Math.min(area.width * 0.76, pen.measureText(title).width) / 2;
  pen.save();
  pen.transform(1, 0, -0.18, 1, 0.18 * centre.y, 0);
  const style = { size, weight: 700, maxWidth: half * 2 };
  paintText(pen, title, { x: centre.x + 1, y: centre.y + 1.6 }, { ...style, colour: '#2c0a0b' });
  paintText(pen, title, centre, { ...style, colour: GOLD });
  for (const way of [-1, 1]) {
    for (const row of [-1, 0, 1]) {
      const [from, y] = [centre.x + way * (half + 10), centre.y + row * size * 0.24];
      pen.beginPath();
      pen.moveTo(from, y - 1.4);
      pen.lineTo(centre.x + way * (area.width / 2 - Math.abs(row) * 12), y);
      pen.lineTo(from, y + 1.4);
      fill(pen, GOLD);
    }
  }
  pen.restore();
}

function paintBezel(pen: Pen, { bezel, glass, title, maker }: Handheld, t: Words): void {
  traceRounded(pen, bezel, 26);
  fill(pen, downward(pen, bezel, '#8f2622', '#741b1b', '#5c1416'), 2);
  traceRounded(pen, inset(bezel, 1.2), 25);
  stroke(pen, downward(pen, bezel, 'rgba(255,190,170,.6)', 'rgba(255,255,255,.05)', 'rgba(0,0,0,.35)'), 1.6);
  traceRounded(pen, inset(glass, -3), 10);
  stroke(pen, downward(pen, glass, 'rgba(0,0,0,.4)', 'rgba(255,190,170,.45)'), 2.5);
  fill(pen, '#1d1210');
  paintTitle(pen, title, t('shell.title'));
  paintText(pen, t('shell.maker'), centreOf(maker), {
    size: 11.5,
    weight: 600,
    colour: GOLD,
    maxWidth: maker.width,
  });
}

/** Everything that neither moves nor lights up, in the handheld's units. */
export function paintShell(pen: Pen, handheld: Handheld, t: Words): void {
  paintBody(pen, handheld.body);
  paintPlate(pen, handheld.plate);
  paintGrille(pen, handheld.grille);
  paintBezel(pen, handheld, t);
}
