import { at } from '../../../core/lists.js';
import { pick, type Random } from '../../../core/random.js';
import {
  bearing,
  boxAround,
  clockwise,
  cornersOf,
  crossing,
  distance,
  distanceToStroke,
  polar,
  shareAlong,
  type Point,
  type Stroke,
} from '../drawing/plane.js';
import { FRAME } from '../drawing/sheet.js';
import { pairsOf, segment, united, type Figure, type Letter, type Line } from '../figure.js';
import { MAX_POINTS } from '../puzzle.js';
import { Topology } from '../topology.js';
import { SAME_PLACE, type Corner, type Sketch } from './sketch.js';

/** O is kept for centres and hubs; I and J read too much like strokes. */
const ALPHABETS = ['ABCDEFGHKL', 'ABCDEFGHKL', 'ABCDEFKLMN', 'ABCDEKLMNP', 'KLMNPQRSTU', 'PQRSTUVXYZ'];
/** Most textbook figures stand level. */
const TURNS = [0, 0, 0, 0, 0, 0, 0, 0, 180, 180, 10, -14, 20, 90];
/** Paper left round the strokes for the letters. */
const MARGIN = 22;
/** Recipes draw about 100 across. Far beyond that, lines that were meant to meet have turned out parallel. */
const LONGEST_STROKE = 1000;
const ORIGIN = { x: 0, y: 0 };

const isOn = (point: Point, stroke: Stroke) => distanceToStroke(point, stroke) < SAME_PLACE;
const rounded = (value: number) => Math.round(value * 100) / 100;

/** Letters a sketch, turns and mirrors it, fits it to the frame and reads off its facts. */
export function finish(sketch: Sketch): Figure | undefined {
  if (!sketch.strokes.every((stroke) => distance(...stroke) > 1 && distance(...stroke) < LONGEST_STROKE))
    return undefined;
  const strokes = sketch.strokes.reduce(merge, []);
  for (const [first, second] of pairsOf(strokes)) {
    const point = crossing(first, second);
    if (isOn(point, first) && isOn(point, second)) sketch.mark(point);
  }
  const { points, circles, random } = sketch;
  if (points.length > MAX_POINTS || !points.every(({ x, y }) => Number.isFinite(x + y))) return undefined;

  const alphabet = [...pick(random, ALPHABETS)];
  const centres = [...circles.map(({ centre }) => centre), ...sketch.hubs];
  const isCentre = (point: Point) => centres.some((centre) => distance(centre, point) < SAME_PLACE);
  const letters = points.map((point) => (isCentre(point) ? 'O' : (alphabet.shift() ?? '')));
  const letterOf = (point: Point): Letter =>
    at(
      letters,
      points.findIndex((other) => distance(point, other) < SAME_PLACE),
    );
  const { place, scale } = placement(sketch, random);
  const placed = new Map(points.map((point) => [letterOf(point), place(point)]));

  const lines = strokes.map((stroke) =>
    points
      .filter((point) => isOn(point, stroke))
      .sort((a, b) => shareAlong(stroke, a) - shareAlong(stroke, b))
      .map(letterOf)
      .join(''),
  );
  const lineOf = (part: Stroke): Line =>
    at(
      lines,
      strokes.findIndex((whole) => part.every((end) => isOn(end, whole))),
    );
  const figure: Figure = {
    points: Object.fromEntries([...placed].map(([letter, { x, y }]) => [letter, [rounded(x), rounded(y)]])),
    lines,
    rays: rayOrder(placed, lines),
    circles: circles.map(({ centre, radius }) => {
      const middle = place(centre);
      const onRim = points.filter((point) => Math.abs(distance(point, centre) - radius) < SAME_PLACE);
      return {
        points: onRim
          .sort((a, b) => bearing(middle, place(a)) - bearing(middle, place(b)))
          .map(letterOf)
          .join(''),
        ...(points.some(isCentre) ? { centre: letterOf(centre) } : {}),
        tangents: [...new Set(sketch.tangents.map(lineOf))],
        drawn: [rounded(middle.x), rounded(middle.y), rounded(radius * scale)],
      };
    }),
    parallels: united(sketch.parallels.map((group) => group.map(lineOf))),
    equalSides: united(
      sketch.equalSides.map((group) => group.map(([a, b]) => segment(letterOf(a), letterOf(b)))),
    ),
    equalAngles: [],
    rightAngles: [],
    regular: sketch.regular.map((corners) => corners.map(letterOf).join('')),
  };
  if (!isSpacious(placed)) return undefined;

  const topology = new Topology(figure);
  const isDrawn = ([from, vertex, to]: Corner) =>
    topology.find(letterOf(from), letterOf(vertex), letterOf(to));
  if (![...sketch.equalAngles.flat(), ...sketch.rightAngles].every(isDrawn)) return undefined;
  const angleOf = ([from, vertex, to]: Corner) =>
    topology.angle(letterOf(from), letterOf(vertex), letterOf(to));
  return {
    ...figure,
    equalAngles: united(sketch.equalAngles.map((group) => group.map(angleOf))),
    rightAngles: [...new Set(sketch.rightAngles.map(angleOf))],
  };
}

const POINT_SPACING = 44;

export const isSpacious = (points: ReadonlyMap<Letter, Point>): boolean =>
  pairsOf([...points.values()]).every(([a, b]) => distance(a, b) >= POINT_SPACING);

/** Adds a stroke, making one of all those that continue one another. */
function merge(strokes: Stroke[], added: Stroke): Stroke[] {
  const direction = bearing(...added);
  const continues = (other: Stroke) =>
    clockwise(2 * direction - 0.001, 2 * bearing(...other)) < 0.002 &&
    (other.some((end) => isOn(end, added)) || added.some((end) => isOn(end, other)));
  const ends = [added, ...strokes.filter(continues)]
    .flat()
    .sort((a, b) => shareAlong(added, a) - shareAlong(added, b));
  return [...strokes.filter((other) => !continues(other)), [at(ends, 0), at(ends, ends.length - 1)]];
}

/** Recipes draw with y running up, as on a blackboard. */
function placement({ points, circles }: Sketch, random: Random) {
  const turn = pick(random, TURNS);
  const mirror = random() < 0.4 ? -1 : 1;
  const turned = ({ x, y }: Point): Point => {
    const flipped = { x: x * mirror, y: -y };
    return polar(ORIGIN, bearing(ORIGIN, flipped) + turn, distance(ORIGIN, flipped));
  };
  const rims = circles.flatMap(({ centre, radius }) =>
    cornersOf({ ...turned(centre), width: 2 * radius, height: 2 * radius }),
  );
  const box = boxAround([...points.map(turned), ...rims]);
  const scale = Math.min((FRAME.width - 2 * MARGIN) / box.width, (FRAME.height - 2 * MARGIN) / box.height);
  const place = (point: Point): Point => {
    const { x, y } = turned(point);
    return { x: FRAME.width / 2 + (x - box.x) * scale, y: FRAME.height / 2 + (y - box.y) * scale };
  };
  return { place, scale };
}

export function rayOrder(placed: ReadonlyMap<Letter, Point>, lines: readonly Line[]): Figure['rays'] {
  const order: Figure['rays'] = {};
  for (const [vertex, point] of placed) {
    const rays = [...placed]
      .filter(([end]) => lines.some((line) => line.includes(vertex + end) || line.includes(end + vertex)))
      .map(([end, towards]) => ({ end, direction: bearing(point, towards) }));
    const runs = rays.map(({ direction: first }) =>
      rays
        .filter(({ direction }) => clockwise(first, direction) < 179.999)
        .sort((a, b) => clockwise(first, a.direction) - clockwise(first, b.direction))
        .map(({ end }) => end)
        .join(''),
    );
    const longest = runs.filter(
      (run) => run.length > 1 && !runs.some((other) => other !== run && other.includes(run)),
    );
    if (longest.length > 0) order[vertex] = longest;
  }
  return order;
}
