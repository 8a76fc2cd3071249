import { at, range } from '../../../core/lists.js';
import { sidesOf, united, vertexOf, type Angle, type Figure, type Letter, type Segment } from '../figure.js';
import { arcStrokes } from './sheet.js';
import {
  bearing,
  between,
  clockwise,
  distance,
  pointOf,
  polar,
  strokeOf,
  swing,
  wedgeOf,
  type Point,
  type Stroke,
  type Wedge,
} from './plane.js';

export interface Arc extends Wedge {
  readonly radius: number;
}

/** The signs by which a drawing states its facts. */
export interface Marks {
  /** Ticks on equal sides and across the arcs of equal angles. */
  ticks: Stroke[];
  /** Dashes that span a side with points inside it, so that its tick is seen to mean all of it. */
  bows: Stroke[];
  arrows: Stroke[];
  squares: Stroke[];
  arcs: Arc[];
  /** Some mark found no clear place on its stroke. */
  crowded: boolean;
}

const SQUARE_SIDE = 10;
/** A square that a ray runs through is larger, and the arcs within it keep clear of its corner. */
const SPLIT_SQUARE = { side: 14, arcRadius: 27 };
const TICK_REACH = 4.5;
const TICK_SPACING = 4;
const ARROW_BARB = 7;
const ARROW_SPACING = 6;
/** How far a mark on a stroke keeps from the points and from other marks. */
const MARK_ROOM = 19;
const LEAST_MARK_ROOM = 15;
const BOW_HEIGHT = 10;
const DASH_LENGTH = 3.5;

/** Narrow angles need a longer arc to be seen. */
export const arcRadius = (size: number): number => Math.min(32, Math.max(15, 9 + 640 / size));

export function rayDirections(figure: Figure, letter: Letter): number[] {
  const point = pointOf(figure, letter);
  return figure.lines
    .filter((line) => line.includes(letter))
    .flatMap((line) => strokeOf(figure, line).filter((end) => distance(end, point) > 1))
    .map((end) => bearing(point, end));
}

/** Whether a ray runs through an angle. */
export function isSplit(figure: Figure, angle: Angle): boolean {
  const { start, size } = wedgeOf(figure, angle);
  return rayDirections(figure, vertexOf(angle)).some((ray) => clockwise(start + 1, ray) < size - 2);
}

export const encloses = (outer: Wedge, inner: Wedge): boolean =>
  distance(outer.vertex, inner.vertex) < 1 &&
  clockwise(outer.start - 1, inner.start) + inner.size < outer.size + 2;

/** The least radius at which an angle's arc is seen, and hides no square. */
export function leastRadius(figure: Figure, wedge: Wedge): number {
  const isInSquare = figure.rightAngles.some((right) => encloses(wedgeOf(figure, right), wedge));
  return Math.max(arcRadius(wedge.size), isInSquare ? SPLIT_SQUARE.arcRadius : 0);
}

/** Offsets that centre a row of `count` marks. */
const row = (count: number, spacing: number): number[] =>
  range(count).map((index) => (index - (count - 1) / 2) * spacing);

/** A tick and an arrow on one side stand either side of its middle, away from the arcs at its ends. */
const besideMiddle = (stroke: Stroke): number[] =>
  [-1, 1].map((way) => 0.5 + (way * (MARK_ROOM + 1)) / 2 / distance(...stroke));

export function marksOf(figure: Figure): Marks {
  const taken: Point[] = Object.keys(figure.points).map((letter) => pointOf(figure, letter));
  let crowded = false;
  const claim = (spots: readonly Point[]): Point => {
    const room = (spot: Point) => Math.min(MARK_ROOM, ...taken.map((other) => distance(spot, other)));
    const best = spots.reduce((a, b) => (room(b) > room(a) ? b : a));
    crowded ||= room(best) < LEAST_MARK_ROOM;
    taken.push(best);
    return best;
  };

  const ticks: Stroke[] = [];
  const bows: Stroke[] = [];
  for (const [kind, group] of tickGroups(figure).entries()) {
    for (const side of group) {
      const stroke = strokeOf(figure, side);
      const onBow = pointsInside(figure, side) === '' ? undefined : bowOver(stroke, bowSide(figure, side));
      if (onBow) bows.push(...dashes(onBow, distance(...stroke)));
      const hasArrow =
        !onBow && figure.parallels.flat().some((line) => [...side].every((end) => line.includes(end)));
      const middle = hasArrow ? besideMiddle(stroke) : [0.5];
      const spot = claim(
        [...middle, 0.38, 0.62, 0.28, 0.72].map(onBow ?? ((share) => between(...stroke, share))),
      );
      ticks.push(...crossTicks(spot, bearing(...stroke), kind + 1));
    }
  }
  const arrows = figure.parallels.flatMap((group, kind) => {
    const heading = arrowHeading(strokeOf(figure, at(group, 0)));
    return group.flatMap((line) => chevrons(claim(arrowPoints(figure, line)), heading, kind + 1));
  });
  const arcs = figure.equalAngles.flatMap((group, kind) =>
    group.map((angle, index) => {
      const wedge = wedgeOf(figure, angle);
      // Staggered, the halves of a bisected angle read as two arcs and not as one.
      const arc = { ...wedge, radius: leastRadius(figure, wedge) + (index % 2) * 3 };
      const middle = wedge.start + wedge.size / 2;
      ticks.push(...crossTicks(polar(wedge.vertex, middle, arc.radius), middle + 90, kind + 1, 3));
      return arc;
    }),
  );
  return {
    ticks,
    bows,
    arrows,
    arcs,
    crowded,
    squares: figure.rightAngles.flatMap((angle) =>
      square(wedgeOf(figure, angle), isSplit(figure, angle) ? SPLIT_SQUARE.side : SQUARE_SIDE),
    ),
  };
}

/** The sides to tick. A regular polygon is named in words, so its split sides can go without. */
export function tickGroups(figure: Figure): Segment[][] {
  const unmarked = figure.regular.flatMap(sidesOf).filter((side) => pointsInside(figure, side) !== '');
  const groups = united([...figure.regular.map(sidesOf), ...figure.equalSides]);
  return groups.map((group) => group.filter((side) => !unmarked.includes(side)));
}

export function pointsInside(figure: Figure, side: Segment): string {
  const line = figure.lines.find((each) => [...side].every((end) => each.includes(end))) ?? side;
  const ends = [...side].map((end) => line.indexOf(end));
  return line.slice(Math.min(...ends) + 1, Math.max(...ends));
}

/** 1 or -1 for the side of a segment on which no stroke leaves its inner points; 0 if neither is free. */
export function bowSide(figure: Figure, side: Segment): number {
  const along = bearing(...strokeOf(figure, side));
  const busy = [...pointsInside(figure, side)].flatMap((inner) =>
    figure.lines
      .filter((line) => line.includes(inner) && !line.includes(side.charAt(0)))
      .flatMap((line) => [...line.replace(inner, '')])
      .map((end) => Math.sign(swing(along, bearing(pointOf(figure, inner), pointOf(figure, end))))),
  );
  return [1, -1].find((way) => !busy.includes(way)) ?? 0;
}

const bowOver =
  (stroke: Stroke, way: number) =>
  (share: number): Point =>
    polar(
      between(...stroke, share),
      bearing(...stroke) + 90 * way,
      BOW_HEIGHT * Math.sin(Math.PI * share) ** 0.6,
    );

function dashes(curve: (share: number) => Point, length: number): Stroke[] {
  const count = Math.round(length / (2 * DASH_LENGTH));
  return range(count).map((index) => [curve((index + 0.25) / count), curve((index + 0.75) / count)]);
}

export const inkOf = ({ ticks, bows, arrows, squares, arcs }: Marks): Stroke[] => [
  ...bows,
  ...ticks,
  ...arrows,
  ...squares,
  ...arcs.flatMap((arc) => arcStrokes(arc, arc.radius)),
];

const crossTicks = (spot: Point, along: number, count: number, reach = TICK_REACH): Stroke[] =>
  row(count, TICK_SPACING).map((offset) => {
    const middle = polar(spot, along, offset);
    return [polar(middle, along + 90, reach), polar(middle, along - 90, reach)];
  });

/** Rightwards, or upwards on a steep line. */
function arrowHeading(stroke: Stroke): number {
  const heading = bearing(...stroke);
  return Math.abs(swing(-30, heading)) <= 90 ? heading : heading + 180;
}

/** Places for an arrow, on the line's longest stretches first. */
function arrowPoints(figure: Figure, line: string): Point[] {
  const stretches = range(line.length - 1)
    .map((index) => strokeOf(figure, line.slice(index, index + 2)))
    .sort((a, b) => Math.round(distance(...b) - distance(...a)));
  return stretches.flatMap((stretch) =>
    [0.5, ...besideMiddle(stretch), 0.68, 0.32].map((share) => between(...stretch, share)),
  );
}

const chevrons = (spot: Point, heading: number, count: number): Stroke[] =>
  row(count, ARROW_SPACING).flatMap((offset) => {
    const tip = polar(spot, heading, offset + 3);
    return [145, -145].map((barb): Stroke => [tip, polar(tip, heading + barb, ARROW_BARB)]);
  });

function square({ vertex, start }: Wedge, side: number): Stroke[] {
  const far = polar(vertex, start + 45, side * Math.SQRT2);
  return [start, start + 90].map((direction) => [polar(vertex, direction, side), far]);
}
