import { at } from '../../engine/core/lists.js';
import type { Tile } from '../../engine/turns/dominoes/tiles.js';
import { centreOf, inset, type Point, type Rect } from '../stage/geometry.js';
import { setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import type { Pose } from '../stage/sprites.js';
import { rectOf } from './layout.js';

export const GOLD = '#ffd66b';
export const CHALK = '#dcefe0';

/** `latest` was laid last, `raised` is picked up, and `dimmed` cannot be played now. */
export type TileMood = 'plain' | 'latest' | 'raised' | 'dimmed';

/** For each number, its pips on a grid of three by three: first along the tile, then across. */
const PIPS = ['', '11', '02 20', '02 11 20', '00 02 20 22', '00 02 11 20 22', '00 02 10 12 20 22'].map(
  (pips) => (pips.match(/\d\d/g) ?? []).map((pip) => [Number(pip[0]) - 1, Number(pip[1]) - 1] as const),
);

const CORNER = 0.15;
const PIP_SPACING = 0.245;

/** The point `along` the tile from its middle towards its second half, and `across` it, in halves. */
function pointOn({ x, y, unit, turns }: Pose, along: number, across: number): Point {
  const [cos, sin] = [at([1, 0, -1, 0], turns), at([0, 1, 0, -1], turns)];
  return { x: x + (along * cos - across * sin) * unit, y: y + (along * sin + across * cos) * unit };
}

function fade(pen: Pen, { x, y, width, height }: Rect, from: string, to: string): CanvasGradient {
  const gradient = pen.createLinearGradient(x, y, x + width * 0.5, y + height);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

/** The ivory slab, lit from above whichever way it lies. Returns its top face. */
function paintSlab(pen: Pen, pose: Pose, mood: TileMood): Rect {
  const { unit } = pose;
  const body = inset(rectOf(pose), unit * 0.015);
  if (mood === 'latest' || mood === 'raised') {
    pen.save();
    traceRounded(pen, inset(body, -unit * 0.05), unit * (CORNER + 0.05));
    setShadow(pen, GOLD, unit * 0.22);
    pen.fillStyle = GOLD;
    pen.fill();
    pen.restore();
  }
  pen.save();
  traceRounded(pen, body, unit * CORNER);
  setShadow(pen, 'rgba(0,12,6,.55)', unit * 0.11, unit * 0.06);
  pen.fillStyle = '#b9a67c';
  pen.fill();
  pen.restore();

  const face = { ...body, height: body.height - unit * 0.06 };
  traceRounded(pen, face, unit * CORNER);
  pen.fillStyle = fade(pen, face, '#fffdf4', '#eee2c2');
  pen.fill();
  traceRounded(pen, inset(face, unit * 0.03), unit * (CORNER - 0.03));
  pen.strokeStyle = fade(pen, face, '#ffffff', 'rgba(190,168,118,.35)');
  pen.lineWidth = unit * 0.03;
  pen.stroke();
  return face;
}

function strokeAcross(pen: Pen, pose: Pose, colour: string, width: number): void {
  const [from, to] = [pointOn(pose, 0, -0.36), pointOn(pose, 0, 0.36)];
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  pen.strokeStyle = colour;
  pen.lineWidth = Math.max(0.75, pose.unit * width);
  pen.lineCap = 'round';
  pen.stroke();
}

function fillDisc(pen: Pen, centre: Point, radius: number, fill: string): void {
  traceCircle(pen, centre, radius);
  pen.fillStyle = fill;
  pen.fill();
}

const pipsOf = (pose: Pose, number: number, half: number): Point[] =>
  at(PIPS, number).map(([along, across]) =>
    pointOn(pose, (half - 0.5) * 0.97 + along * PIP_SPACING, across * PIP_SPACING),
  );

export function paintFace(pen: Pen, pose: Pose, tile: Tile, mood: TileMood): void {
  const { unit } = pose;
  const top = { ...pose, ...centreOf(paintSlab(pen, pose, mood)) };
  strokeAcross(pen, { ...top, x: top.x + unit * 0.02, y: top.y + unit * 0.02 }, '#ffffff', 0.035);
  strokeAcross(pen, top, '#6b5a3a', 0.035);
  fillDisc(pen, top, unit * 0.058, '#8a6420');
  fillDisc(pen, { x: top.x - unit * 0.008, y: top.y - unit * 0.01 }, unit * 0.04, '#eac566');

  // A pip is a drilled hollow, so the light catches its lower lip and its lower wall.
  for (const { x, y } of tile.flatMap((number, half) => pipsOf(top, number, half))) {
    fillDisc(pen, { x, y: y + unit * 0.016 }, unit * 0.1, '#ffffff');
    fillDisc(pen, { x, y }, unit * 0.098, '#17141c');
    fillDisc(pen, { x: x + unit * 0.02, y: y + unit * 0.036 }, unit * 0.036, 'rgba(255,255,255,.16)');
  }
  if (mood !== 'dimmed') return;
  traceRounded(pen, inset(rectOf(pose), unit * 0.015), unit * CORNER);
  pen.fillStyle = 'rgba(38,44,24,.27)';
  pen.fill();
}

/** A lacquered back, with a sputnik inlaid. */
export function paintBack(pen: Pen, pose: Pose): void {
  const { unit } = pose;
  const panel = inset(paintSlab(pen, pose, 'plain'), unit * 0.085);
  traceRounded(pen, panel, unit * 0.09);
  pen.fillStyle = fade(pen, panel, '#a8322f', '#6d1a1f');
  pen.fill();

  const top = { ...pose, ...centreOf(panel) };
  const ball = pointOn(top, -0.3, 0);
  pen.beginPath();
  for (const across of [-0.24, 0, 0.24]) {
    const tip = pointOn(top, across === 0 ? 0.58 : 0.48, across);
    pen.moveTo(ball.x, ball.y);
    pen.lineTo(tip.x, tip.y);
  }
  pen.strokeStyle = '#f0cb78';
  pen.lineWidth = Math.max(0.6, unit * 0.04);
  pen.lineCap = 'round';
  pen.stroke();
  fillDisc(pen, ball, unit * 0.18, '#f0cb78');
}

/** The chalked place for the next tile, showing the number that it must match. */
export function paintSlot(pen: Pen, pose: Pose, number: number, lit: boolean): void {
  const { unit } = pose;
  const ink = lit ? GOLD : 'rgba(255,255,255,.3)';
  pen.save();
  traceRounded(pen, inset(rectOf(pose), unit * 0.08), unit * CORNER);
  pen.fillStyle = lit ? 'rgba(255,214,107,.24)' : 'rgba(0,0,0,.08)';
  pen.fill();
  if (lit) setShadow(pen, GOLD, unit * 0.25);
  else pen.setLineDash([unit * 0.14, unit * 0.11]);
  pen.strokeStyle = ink;
  pen.lineWidth = Math.max(1, unit * (lit ? 0.07 : 0.035));
  pen.stroke();
  pen.restore();
  for (const pip of pipsOf({ ...pose, unit: unit * 0.9 }, number, 0)) fillDisc(pen, pip, unit * 0.07, ink);
}
