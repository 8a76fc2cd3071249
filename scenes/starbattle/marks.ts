import { range } from '../../engine/core/lists.js';
import { seededRandom } from '../../engine/core/random.js';
import { indexOf, SQUARES } from '../../engine/turns/starbattle/fleet.js';
import { markAt, MARKS } from '../../engine/turns/starbattle/sector.js';
import type { Sector, Vessel } from '../../engine/turns/starbattle/types.js';
import { centreOf, inset, type Point, type Rect } from '../stage/geometry.js';
import { traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import { paintGlow } from './chart.js';
import type { Condition, CraftArt } from './craft.js';
import { rectOfSquare, rectOfVessel, type Grid } from './layout.js';
import { faded, INK } from './palette.js';

/** A closed outline whose corners lie at these distances from `centre`, evenly around it. */
function traceAround(pen: Pen, centre: Point, radii: readonly number[], turn = 0): void {
  pen.beginPath();
  radii.forEach((radius, corner) => {
    const angle = turn + (corner / radii.length) * Math.PI * 2;
    pen.lineTo(centre.x + Math.cos(angle) * radius, centre.y + Math.sin(angle) * radius);
  });
  pen.closePath();
}

const RAYS = [1, 0.45, 0.75, 0.42, 0.95, 0.48, 0.7, 0.4, 1, 0.46, 0.72, 0.42, 0.9, 0.45, 0.78, 0.44];

export function paintBurst(pen: Pen, centre: Point, radius: number): void {
  paintGlow(pen, centre, radius * 1.25, '#ff6a2b', 0.8);
  for (const [share, colour] of [
    [1, '#f4502c'],
    [0.72, '#ffb03a'],
    [0.4, '#fff6d6'],
  ] as const) {
    traceAround(
      pen,
      centre,
      RAYS.map((ray) => ray * radius * share),
      0.3,
    );
    pen.fillStyle = colour;
    pen.fill();
  }
}

function shade(pen: Pen, rect: Rect): void {
  const { x, y, width, height } = inset(rect, 0.5);
  pen.fillStyle = faded('#03050f', 0.5);
  pen.fillRect(x + 0.5, y + 0.5, width, height);
}

function paintMiss(pen: Pen, rect: Rect): void {
  shade(pen, rect);
  traceCircle(pen, centreOf(rect), rect.width * 0.19);
  pen.lineWidth = rect.width * 0.045;
  pen.strokeStyle = '#8fa3d9';
  pen.stroke();
  traceCircle(pen, centreOf(rect), rect.width * 0.07);
  pen.fillStyle = '#d5e0ff';
  pen.fill();
}

function paintDebris(pen: Pen, rect: Rect, seed: number): void {
  const random = seededRandom(seed);
  const { x, y } = centreOf(rect);
  const start = random() * Math.PI * 2;
  shade(pen, rect);
  for (const shard of range(4)) {
    const angle = start + shard * 1.7;
    const away = rect.width * (0.12 + random() * 0.17);
    const radii = range(5).map(() => rect.width * (0.1 - shard * 0.018) * (0.55 + random() * 0.6));
    traceAround(pen, { x: x + Math.cos(angle) * away, y: y + Math.sin(angle) * away }, radii, angle);
    pen.fillStyle = shard === 2 ? '#c98a5e' : '#8088ab';
    pen.fill();
  }
}

/** A craft on a plate that shows exactly which squares it takes. */
export function paintVessel(
  pen: Pen,
  art: CraftArt,
  rect: Rect,
  length: number,
  tint: string,
  condition?: Condition,
): void {
  const cell = Math.min(rect.width, rect.height);
  traceRounded(pen, inset(rect, cell * 0.05), cell * 0.24);
  pen.fillStyle = faded(tint, 0.17);
  pen.fill();
  pen.lineWidth = Math.max(1, cell * 0.03);
  pen.strokeStyle = faded(tint, 0.6);
  pen.stroke();
  art.paint(pen, length, rect, condition);
}

/** Four corners of a square, as a gunsight has. */
export function paintBrackets(pen: Pen, rect: Rect, colour: string): void {
  const cell = Math.min(rect.width, rect.height);
  const { x, y, width, height } = inset(rect, cell * 0.07);
  pen.beginPath();
  for (const [across, down] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ] as const) {
    const [cornerX, cornerY] = [x + across * width, y + down * height];
    pen.moveTo(cornerX + (0.5 - across) * cell * 0.44, cornerY);
    pen.lineTo(cornerX, cornerY);
    pen.lineTo(cornerX, cornerY + (0.5 - down) * cell * 0.44);
  }
  pen.lineWidth = Math.max(1.5, cell * 0.055);
  pen.strokeStyle = colour;
  pen.stroke();
}

export function paintCross(pen: Pen, centre: Point, arm: number, colour: string): void {
  const { x, y } = centre;
  const cross = new Path2D(
    `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`,
  );
  pen.save();
  pen.lineCap = 'round';
  for (const [width, ink] of [
    [0.95, INK.night],
    [0.5, colour],
  ] as const) {
    pen.lineWidth = arm * width;
    pen.strokeStyle = ink;
    pen.stroke(cross);
  }
  pen.restore();
}

/** All that this viewer knows of a sector. */
export function paintSector(pen: Pen, art: CraftArt, grid: Grid, sector: Sector, tint: string): void {
  const isWreck = (vessel: Vessel) => markAt(sector, vessel) === MARKS.destroyed;
  for (const vessel of sector.vessels) {
    const rect = rectOfVessel(grid, vessel);
    if (isWreck(vessel)) paintVessel(pen, art, rect, vessel.length, INK.bad, 'wrecked');
    else paintVessel(pen, art, rect, vessel.length, tint);
  }
  for (const square of SQUARES) {
    const [mark, rect] = [markAt(sector, square), rectOfSquare(grid, square)];
    if (mark === MARKS.miss) paintMiss(pen, rect);
    else if (mark === MARKS.debris) paintDebris(pen, rect, indexOf(square));
    else if (mark === MARKS.hit) paintBurst(pen, centreOf(rect), grid.cell * 0.42);
  }
  if (sector.lastShot) paintBrackets(pen, rectOfSquare(grid, sector.lastShot), INK.text);
}
