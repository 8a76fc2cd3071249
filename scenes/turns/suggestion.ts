import { at, range } from '../../engine/core/lists.js';
import { boundsOf, centreOf, distance, inset, type Point } from '../stage/geometry.js';
import { setShadow, traceCircle, type Pen } from '../stage/painting.js';
import type { Words } from '../stage/services.js';
import { panelSprite, type Arrangement } from '../stage/sprites.js';

// A suggested move looks the same on every board: a four-pointed spark, and an arrow where it travels.

export const SUGGESTION_INK = '#8a2be2';
const HALO = '#ffffff';
const SHADE = 'rgba(20,0,40,.45)';

/** A target's spoken label, once it is the place of the suggested move. */
export const suggestedLabel = (label: string, t: Words): string => t('table:suggestion.here', { label });

/** A white spark on a disc. */
export function paintSpark(pen: Pen, centre: Point, radius: number): void {
  pen.save();
  setShadow(pen, SHADE, radius * 0.4, radius * 0.1);
  traceCircle(pen, centre, radius);
  pen.fillStyle = HALO;
  pen.fill();
  pen.shadowColor = 'transparent';
  traceCircle(pen, centre, radius * 0.86);
  pen.fillStyle = SUGGESTION_INK;
  pen.fill();
  pen.translate(centre.x, centre.y);
  pen.scale(radius * 0.7, radius * 0.7);
  pen.fillStyle = HALO;
  pen.fill(new Path2D('M0-1Q.16-.16 1 0Q.16.16 0 1Q-.16.16-1 0Q-.16-.16 0-1z'));
  pen.restore();
}

/** A spark with rays, which can be found among hundreds of small cells. The rays pass between the neighbours. */
export function paintBeacon(pen: Pen, centre: Point, cell: number): void {
  const radius = Math.max(7, cell * 0.4);
  pen.save();
  pen.beginPath();
  for (const ray of range(4)) {
    const [x, y] = [ray % 2 ? radius : -radius, ray < 2 ? radius : -radius];
    pen.moveTo(centre.x + x * 0.95, centre.y + y * 0.95);
    pen.lineTo(centre.x + x * 1.4, centre.y + y * 1.4);
  }
  pen.lineCap = 'round';
  pen.strokeStyle = HALO;
  pen.lineWidth = radius * 0.48;
  pen.stroke();
  pen.strokeStyle = SUGGESTION_INK;
  pen.lineWidth = radius * 0.26;
  pen.stroke();
  pen.restore();
  paintSpark(pen, centre, radius);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An arrow through two or more stops, with a spark for its tail. `cell` is the size of what it joins. */
export function paintArrow(pen: Pen, stops: readonly Point[], cell: number): void {
  const tail = towards(at(stops, 0), at(stops, 1), cell * 0.34);
  const tip = at(stops, stops.length - 1);
  const neck = towards(tip, at(stops, stops.length - 2), cell * 0.34);
  const wing = { x: (tip.y - neck.y) * 0.66, y: (neck.x - tip.x) * 0.66 };
  const shaft = new Path2D(
    `M${[tail, ...stops.slice(1, -1), neck].map(({ x, y }) => `${x} ${y}`).join('L')}`,
  );
  const head = new Path2D(
    `M${tip.x} ${tip.y}L${neck.x + wing.x} ${neck.y + wing.y}L${neck.x - wing.x} ${neck.y - wing.y}z`,
  );
  const paint = (colour: string, rim: number) => {
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = cell * (0.11 + rim);
    pen.stroke(shaft);
    pen.lineWidth = cell * rim;
    pen.stroke(head);
    pen.fill(head);
  };
  pen.save();
  pen.lineJoin = 'round';
  setShadow(pen, SHADE, cell * 0.08, cell * 0.03);
  paint(HALO, 0.09);
  pen.shadowColor = 'transparent';
  paint(SUGGESTION_INK, 0.03);
  pen.restore();
  paintSpark(pen, tail, cell * 0.18);
}

/**
 * Adds a suggested move to a table of sprites: an arrow between two targets, or a spark beside one. The arrow starts
 * `tailBelowTop` cells under the first target's upper edge, which leaves its face in sight.
 */
export function withSuggestedMove(
  table: Arrangement,
  ids: readonly string[],
  { cell, tailBelowTop }: { readonly cell: number; readonly tailBelowTop: number },
  t: Words,
): Arrangement {
  const [from, to] = ids.map((id) => table.targets.find((target) => target.id === id)?.rect);
  if (!from) return table;
  const tail = { x: centreOf(from).x, y: from.y + cell * tailBelowTop };
  const stops = to ? [tail, centreOf(to)] : [{ x: from.x + from.width, y: centreOf(from).y }];
  const area = inset(boundsOf(stops), -cell / 2);
  const look = JSON.stringify(stops);
  const sprite = panelSprite(`suggestion/${look}`, look, area, (pen) =>
    to ? paintArrow(pen, stops, cell) : paintSpark(pen, centreOf(area), cell * 0.2),
  );
  return {
    sprites: [...table.sprites, sprite],
    targets: table.targets.map((target) =>
      ids.includes(target.id)
        ? { ...target, label: suggestedLabel(target.label, t), suggested: target.id === ids[0] }
        : target,
    ),
  };
}
