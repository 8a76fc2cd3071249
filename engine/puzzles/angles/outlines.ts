import { corner, type Letter } from './figure.js';
import type { Topology } from './topology.js';

/** Any figure has this many points that stick out, and any polygon this many convex corners. */
const FEWEST_OUTER_CORNERS = 3;

/** Whether a clockwise polygon's angle at a corner is over a half turn. */
export const isReflex = (topology: Topology, polygon: string, index: number): boolean =>
  topology.turn(corner(polygon, index + 1), corner(polygon, index), corner(polygon, index - 1)) < 0;

const reflexCount = (topology: Topology, polygon: string): number =>
  [...polygon].filter((_, index) => isReflex(topology, polygon, index)).length;

/** A closed walk along drawn lines that never meets itself. `outline` holds every point that it passes. */
interface Circuit {
  corners: string;
  outline: string;
}

/** The circuits that turn only as `mayTurn` allows, where 1 is right, each from its first letter. */
function circuits(topology: Topology, mayTurn: (turn: number) => boolean): Circuit[] {
  const found: Circuit[] = [];
  const grow = (corners: string, outline: string): void => {
    const [first, last] = [corner(corners, 0), corner(corners, -1)];
    for (const next of topology.letters) {
      const line = topology.lineThrough(last, next);
      if (!line || next < first) continue;
      if (corners.length > 1 && !mayTurn(topology.turn(next, last, corner(corners, -2)))) continue;
      const [from, to] = [line.indexOf(last), line.indexOf(next)];
      const passed = [...line.slice(Math.min(from, to) + 1, Math.max(from, to))];
      if (passed.some((point) => outline.includes(point))) continue;
      const walked = outline + (from < to ? passed : passed.reverse()).join('');
      if (next === first) {
        if (mayTurn(topology.turn(corner(corners, 1), first, last))) found.push({ corners, outline: walked });
      } else if (!outline.includes(next)) grow(corners + next, walked + next);
    }
  };
  for (const first of topology.letters) grow(first, first);
  return found;
}

/** Every convex polygon whose sides are drawn, clockwise from its first letter. */
export const convexPolygons = (topology: Topology): string[] =>
  circuits(topology, (turn) => turn > 0).map(({ corners }) => corners);

/** The same for those with a reflex angle. */
export function concavePolygons(topology: Topology): string[] {
  const isClockwise = ({ corners, outline }: Circuit) => {
    const lefts = reflexCount(topology, corners);
    if (corners.length - lefts < FEWEST_OUTER_CORNERS) return false;
    return lefts < FEWEST_OUTER_CORNERS || gapsOnTheRight(topology, outline) < FEWEST_OUTER_CORNERS;
  };
  return circuits(topology, (turn) => turn !== 0)
    .filter((circuit) => reflexCount(topology, circuit.corners) > 0 && isClockwise(circuit))
    .map(({ corners }) => corners);
}

/**
 * The gaps of over a half turn between neighbouring rays, on the right of a closed walk. The open paper
 * has one at each point that sticks out of the figure, so a side with too few of them is the inside.
 */
function gapsOnTheRight(topology: Topology, outline: string): number {
  const within = new Set<Letter>();
  let gaps = 0;
  const sweep = (vertex: Letter, from: Letter, to: Letter): void => {
    const round = topology.round(vertex);
    let index = round.indexOf(from);
    do {
      const [ray, next] = [corner(round, index), corner(round, ++index)];
      if (ray === next || topology.turn(ray, vertex, next) < 0) gaps++;
      if (!outline.includes(next)) within.add(next);
    } while (corner(round, index) !== to);
  };
  [...outline].forEach((point, index) =>
    sweep(point, corner(outline, index + 1), corner(outline, index - 1)),
  );
  // A set's iterator also visits what is added meanwhile.
  for (const point of within) {
    const ray = corner(topology.round(point), 0);
    sweep(point, ray, ray);
  }
  return gaps;
}
