import { at } from '../../../../core/lists.js';
import { pick, roll, shuffled } from '../../../../core/random.js';
import { polar, type Point, type Stroke } from '../../drawing/plane.js';
import { beyond, meet, ORIGIN } from '../constructions.js';
import type { Sketch } from '../sketch.js';
import type { Recipe, Recipes } from './recipe.js';

const spoke = (direction: number): Point => polar(ORIGIN, direction, 60);

/** Rays from the origin that cut a span into `count` angles; one may be marked right, or two equal. */
function fan(sketch: Sketch, start: number, span: number, count: number): void {
  const special = pick(sketch.random, ['plain', 'plain', 'right', 'halved']);
  const share = span / count;
  const anySize = () => Math.round(share * sketch.length(0.6, 1.35));
  const half = anySize();
  const isRight = special === 'right' && span > 115;
  const isHalved = special === 'halved' && (count > 2 || span < 180) && half < 85;
  const rays = [start];
  for (let index = 0; index < count - 1; index++) {
    const size =
      isRight && index === 0 ? 90 : isHalved && index < 2 ? (count === 2 ? span / 2 : half) : anySize();
    rays.push(at(rays, index) + size);
  }
  rays.push(start + span);
  const end = (index: number) => spoke(at(rays, index));
  sketch.hubs.push(ORIGIN);
  for (const direction of rays) sketch.join(ORIGIN, spoke(direction));
  if (isRight) sketch.right(end(0), ORIGIN, end(1));
  if (isHalved) sketch.bisector(end(0), ORIGIN, end(2), end(1));
}

const raysOnLine: Recipe = (sketch) => fan(sketch, 0, 180, roll(sketch.random, 2, 4));

const splitAngle: Recipe = (sketch) => {
  const span = sketch.chance(0.3) ? 90 : sketch.even(70, 156);
  fan(sketch, 0, span, roll(sketch.random, 2, 3));
  if (span === 90) sketch.right(spoke(0), ORIGIN, spoke(90));
};

const roundPoint: Recipe = (sketch) =>
  fan(sketch, pick(sketch.random, [0, 20, -30]), 360, roll(sketch.random, 3, 5));

const crossingLines: Recipe = (sketch) => {
  const slope = sketch.slant();
  sketch.hubs.push(ORIGIN);
  sketch.join(spoke(180), spoke(0));
  sketch.join(spoke(slope + 180), spoke(slope));
  const extra = pick(sketch.random, ['none', 'ray', 'line', 'bisector', 'right']);
  const [from, to] = slope > 90 ? [0, slope] : [slope, 180];
  const inner = from + sketch.degrees(32, to - from - 32);
  if (extra === 'ray') sketch.join(ORIGIN, spoke(inner));
  if (extra === 'line') sketch.join(spoke(inner + 180), spoke(inner));
  if (extra === 'bisector') sketch.bisector(spoke(from), ORIGIN, spoke(to), spoke((from + to) / 2));
  if (extra === 'right') {
    sketch.join(ORIGIN, spoke(from + 90));
    sketch.right(spoke(from), ORIGIN, spoke(from + 90));
  }
};

const RAIL_GAP = 54;

/** Two level lines, the lower through the origin. */
function rails(sketch: Sketch, marked: boolean, reach = 64) {
  const rail = (y: number): [Point, Point] => [
    { x: -reach, y },
    { x: reach, y },
  ];
  const [upper, lower] = [rail(RAIL_GAP), rail(0)];
  sketch.join(...upper);
  sketch.join(...lower);
  if (marked) sketch.parallel(upper, lower);
  return { upper, lower };
}

/** Where a line through the middle of the gap, at `x`, meets the lower rail and the upper. */
function rung(x: number, slope: number): [Point, Point] {
  const middle = { x, y: RAIL_GAP / 2 };
  return [meet(middle, slope, ORIGIN, 0), meet(middle, slope, { x, y: RAIL_GAP }, 0)];
}

const STUB = 32;

const transversal: Recipe = (sketch) => {
  rails(sketch, true);
  const [low, high] = rung(0, sketch.slant());
  sketch.join(beyond(low, high, STUB), beyond(high, low, STUB));
};

const bisectedTransversal: Recipe = (sketch) => {
  const { upper, lower } = rails(sketch, true, 76);
  const slope = sketch.even(72, 128);
  const [low, high] = rung(-24, slope);
  sketch.join(sketch.chance(0.5) ? beyond(low, high, STUB) : high, low);
  const reaches = sketch.chance(0.6);
  sketch.bisector(
    high,
    low,
    lower[1],
    reaches ? meet(low, slope / 2, upper[0], 0) : polar(low, slope / 2, 40),
  );
};

/** Two lines from one point of the upper rail. */
const fork: Recipe = (sketch) => {
  const { upper } = rails(sketch, true, 78);
  const top = { x: sketch.length(-8, 8), y: upper[0].y };
  for (const slope of [sketch.degrees(42, 72), sketch.degrees(108, 138)]) {
    const foot = meet(top, slope, ORIGIN, 0);
    sketch.join(sketch.chance(0.3) ? beyond(foot, top, STUB + 6) : top, foot);
  }
};

/** One line shows that the rails are parallel, and the other asks what follows. */
const hiddenParallels: Recipe = (sketch) => {
  rails(sketch, false, 76);
  const stubs = shuffled(sketch.random, [true, true, false, false]);
  [rung(-30, sketch.degrees(58, 84)), rung(32, sketch.degrees(98, 122))].forEach(([low, high], index) => {
    sketch.join(
      stubs[2 * index] ? beyond(low, high, STUB + 4) : high,
      stubs[2 * index + 1] ? beyond(high, low, STUB + 4) : low,
    );
  });
};

/** Two angles whose sides are parallel in pairs. */
const parallelArms: Recipe = (sketch) => {
  const slope = sketch.slant();
  const [up, across] = [polar(ORIGIN, slope, 85), { x: 105, y: 0 }];
  const turn = polar(ORIGIN, slope, sketch.chance(0.5) ? 85 : 44);
  const vertex = polar(turn, 0, pick(sketch.random, [-44, 60]));
  const [arm, leg] = [
    polar(turn, 0, vertex.x < turn.x ? 60 : 0),
    polar(vertex, slope, pick(sketch.random, [-1, 1]) * 42),
  ];
  sketch.join(up, ORIGIN, across);
  sketch.join(leg, vertex, arm);
  sketch.parallel([ORIGIN, across], [vertex, arm]);
  sketch.parallel([ORIGIN, up], [vertex, leg]);
};

/** A path that turns between two directions, like a Z, a U or a staircase. */
const zigzag: Recipe = (sketch) => {
  const slope = sketch.slant();
  const path = [ORIGIN];
  for (let leg = 0, legs = roll(sketch.random, 3, 4); leg < legs; leg++) {
    const back = leg > 1 && sketch.chance(0.4);
    path.push(polar(at(path, leg), (leg % 2) * slope + (back ? 180 : 0), back ? 48 : 76));
  }
  sketch.join(...path);
  const legAt = (leg: number): Stroke => [at(path, leg), at(path, leg + 1)];
  for (let leg = 2; leg < path.length - 1; leg++) sketch.parallel(legAt(leg - 2), legAt(leg));
  if (path.length === 4)
    sketch.join(at(path, 1), beyond(at(path, pick(sketch.random, [0, 2])), at(path, 1), 44));
};

export const LINES: Recipes = {
  raysOnLine,
  crossingLines,
  transversal,
  splitAngle,
  fork,
  roundPoint,
  parallelArms,
  bisectedTransversal,
  hiddenParallels,
  zigzag,
};
