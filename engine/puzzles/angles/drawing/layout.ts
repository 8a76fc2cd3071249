import { range } from '../../../core/lists.js';
import { lettersOf, vertexOf, type Angle, type Figure, type Letter, type Problem } from '../figure.js';
import {
  encloses,
  inkOf,
  isSplit,
  leastRadius,
  marksOf,
  rayDirections,
  type Arc,
  type Marks,
} from './marks.js';
import {
  bearing,
  boxAround,
  clockwise,
  cornersOf,
  distance,
  distanceToStroke,
  pointOf,
  polar,
  strokeOf,
  swing,
  wedgeOf,
  type Box,
  type Point,
} from './plane.js';
import { arcStrokes, Sheet } from './sheet.js';

/** Font sizes in the frame's pixels. The boxes below are cut to the ink of these. */
export const LETTER_SIZE = 16;
export const VALUE_SIZE = 14;
export const QUESTION_SIZE = 18;

const letterBox = (letter: Letter) => ({ width: 'MW'.includes(letter) ? 14 : 11, height: 12 });
const valueBox = (value: number) => ({ width: String(value).length * 8.4 + 5, height: 11 });
const QUESTION_HEIGHT = 13;

const SPLIT_RADIUS = 30;
/** From the arc. */
const FARTHEST_VALUE = 40;
const FARTHEST_LETTER = 27;

export interface AngleLabel {
  angle: Angle;
  arc: Arc;
  /** Missing where there is no clear paper for the text. */
  text?: Box;
}

export interface Layout {
  marks: Marks;
  letters: Map<Letter, Box | undefined>;
  /** The printed angles and the target. */
  labels: AngleLabel[];
  /** Around all the ink. */
  bounds: Box;
}

/** Places every mark and label of a problem. The legibility check and the screen both use this. */
export function layOut(problem: Problem): Layout {
  const { figure, givens, target } = problem;
  const marks = marksOf(figure);
  const sheet = Sheet.of(figure);
  sheet.draw(inkOf(marks));

  const arcs = [...marks.arcs];
  const labels = labelAll(problem, sheet, arcs, [], [...Object.keys(givens), target]);
  const letters = new Map(
    Object.keys(figure.points).map((letter) => [letter, placeLetter(figure, sheet, letter, arcs)] as const),
  );

  const texts = [...letters.values(), ...labels.map(({ text }) => text)].filter((text) => text !== undefined);
  const rounds = figure.circles.map(({ drawn: [x, y, radius] }) => ({
    x,
    y,
    width: 2 * radius,
    height: 2 * radius,
  }));
  const points = Object.keys(figure.points).map((letter) => pointOf(figure, letter));
  const bounds = boxAround([...points, ...inkOf(marks).flat(), ...[...texts, ...rounds].flatMap(cornersOf)]);
  return { marks, letters, labels, bounds };
}

/**
 * The labels once more angles have been found. What is written stays where it is, but for a label whose
 * angle holds a new one: that moves outwards, if there is room.
 */
export function labelsWith(problem: Problem, layout: Layout, found: readonly Angle[]): AngleLabel[] {
  const { figure } = problem;
  const attempt = (kept: readonly AngleLabel[]) => {
    const sheet = Sheet.of(figure);
    sheet.draw([...inkOf(layout.marks), ...kept.flatMap(({ arc }) => arcStrokes(arc, arc.radius))]);
    for (const text of [...layout.letters.values(), ...kept.map((label) => label.text)])
      if (text) sheet.write(text);
    const moved = layout.labels.filter((label) => !kept.includes(label)).map(({ angle }) => angle);
    const arcs = [...layout.marks.arcs, ...kept.map(({ arc }) => arc)];
    return labelAll(problem, sheet, arcs, kept, [...moved, ...found]);
  };
  const spread = attempt(
    layout.labels.filter(({ arc }) => !found.some((angle) => encloses(arc, wedgeOf(figure, angle)))),
  );
  return spread.every(({ angle, text }) => text ?? found.includes(angle)) ? spread : attempt(layout.labels);
}

/** Adds labels to those `written`, from the innermost angles outwards. */
function labelAll(
  { figure, target }: Problem,
  sheet: Sheet,
  arcs: Arc[],
  written: readonly AngleLabel[],
  angles: readonly Angle[],
) {
  const labels = [...written];
  const held = (angle: Angle) =>
    angles.filter((other) => encloses(wedgeOf(figure, angle), wedgeOf(figure, other))).length;
  for (const depth of [...new Set(angles.map(held))].sort((a, b) => a - b)) {
    const ring = angles
      .filter((angle) => held(angle) === depth)
      .map((angle) => ({ angle, arc: nextArc(figure, sheet, angle, arcs, labels) }));
    for (const { angle, arc } of ring) {
      // The answer takes the question mark's place later, so there must be room for either.
      const size = {
        ...valueBox(Math.round(arc.size)),
        ...(angle === target && { height: QUESTION_HEIGHT }),
      };
      labels.push({ angle, arc, text: placeValue(figure, sheet, angle, arc, size) });
    }
  }
  return labels;
}

const overlap = (a: Arc, b: Arc): boolean =>
  clockwise(a.start - 1, b.start) < a.size + 2 || clockwise(b.start - 1, a.start) < b.size + 2;

/**
 * Draws an angle's arc and adds it to `arcs`. It keeps apart from those that it overlaps or adjoins, swings
 * wide when it crosses a ray, and passes outside the labels of the angles within it.
 */
function nextArc(
  figure: Figure,
  sheet: Sheet,
  angle: Angle,
  arcs: Arc[],
  labels: readonly AngleLabel[],
): Arc {
  const wedge = wedgeOf(figure, angle);
  const same = arcs.find((other) => encloses(wedge, other) && encloses(other, wedge));
  if (same) return same;
  const inner = labels.flatMap(({ arc, text }) =>
    text && encloses(wedge, arc) ? [distance(wedge.vertex, text) + text.width / 2 + 4] : [],
  );
  const arc = {
    ...wedge,
    radius: Math.max(leastRadius(figure, wedge), isSplit(figure, angle) ? SPLIT_RADIUS : 0, ...inner),
  };
  const neighbours = arcs.filter((other) => distance(other.vertex, arc.vertex) < 1 && overlap(arc, other));
  while (neighbours.some(({ radius }) => Math.abs(radius - arc.radius) < 4)) arc.radius += 1;
  arcs.push(arc);
  sheet.draw(arcStrokes(arc, arc.radius));
  return arc;
}

/** Inside the angle and just past its arc, where it cannot be taken for another angle's. */
function placeValue(figure: Figure, sheet: Sheet, angle: Angle, arc: Arc, size: Omit<Box, 'x' | 'y'>) {
  const others = Object.keys(figure.points)
    .filter((letter) => letter !== vertexOf(angle))
    .map((letter) => pointOf(figure, letter));
  const [from, vertex, to] = lettersOf(angle);
  const walls = figure.lines.filter((line) => !line.includes(vertex)).map((line) => strokeOf(figure, line));
  const sideLength = Math.max(...[from, to].map((end) => distance(arc.vertex, pointOf(figure, end))));
  const isOwn = (spot: Point, reach: number) =>
    others.every((other) => distance(spot, other) > reach * 0.8) &&
    walls.every((wall) =>
      range(8).every(
        (part) =>
          distanceToStroke(polar(arc.vertex, bearing(arc.vertex, spot), (reach * (part + 1)) / 8), wall) > 4,
      ),
    );

  const spots = range(
    Math.floor(Math.max(0, Math.min(arc.radius + FARTHEST_VALUE, sideLength) - arc.radius - 6) / 2),
  )
    .flatMap((step) =>
      [0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3].map((lean) => ({ reach: arc.radius + 8 + step * 2, lean })),
    )
    .sort((a, b) => a.reach + 60 * Math.abs(a.lean) - (b.reach + 60 * Math.abs(b.lean)));
  for (const { reach, lean } of spots) {
    const text = { ...polar(arc.vertex, arc.start + arc.size * (0.5 + lean), reach), ...size };
    if (!sheet.hasRoomFor(text) || !isOwn(text, reach)) continue;
    sheet.write(text);
    return text;
  }
  return undefined;
}

/** The directions in which ink leaves a point: along its lines, and round any circle through it. */
function inkDirections(figure: Figure, letter: Letter): number[] {
  const point = pointOf(figure, letter);
  const roundCircles = figure.circles
    .filter(({ points }) => points.includes(letter))
    .flatMap(({ drawn: [x, y] }) => [85, -85].map((turn) => bearing(point, { x, y }) + turn));
  return [...rayDirections(figure, letter), ...roundCircles];
}

/** Close to its point, in the widest gap between strokes, and outside the figure where there is a choice. */
function placeLetter(figure: Figure, sheet: Sheet, letter: Letter, arcs: readonly Arc[]): Box | undefined {
  const point = pointOf(figure, letter);
  const ink = inkDirections(figure, letter);
  const outwards = bearing(boxAround(Object.keys(figure.points).map((each) => pointOf(figure, each))), point);
  const own = arcs.filter(({ vertex }) => distance(vertex, point) < 1);
  const spots = range(36)
    .map((index) => index * 10)
    .filter((direction) => own.every(({ start, size }) => clockwise(start, direction) > size))
    .flatMap((direction) => {
      const clearance = Math.min(...ink.map((each) => Math.abs(swing(each, direction))));
      const fit = clearance / 10 - Math.abs(swing(outwards, direction)) / 90;
      return range((FARTHEST_LETTER - 11) / 2).map((step) => ({
        direction,
        reach: 13 + step * 2,
        cost: step * 3 - fit,
      }));
    })
    .sort((a, b) => a.cost - b.cost);
  for (const { direction, reach } of spots) {
    const text = { ...polar(point, direction, reach), ...letterBox(letter) };
    if (!sheet.hasRoomFor(text, 0.5)) continue;
    sheet.write(text);
    return text;
  }
  return undefined;
}
