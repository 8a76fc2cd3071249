import { lettersOf, type Angle, type Figure } from '../figure.js';
import { convexPolygons } from '../outlines.js';
import { Relations, statedRelations, type Relation } from '../relations.js';
import { Topology } from '../topology.js';
import type { Application, Converse } from './application.js';
import { circleTheorems } from './circles.js';
import { extraTheorems } from './extras.js';
import { lineTheorems } from './lines.js';
import { polygonTheorems } from './polygons.js';
import { triangleTheorems } from './triangles.js';

export type { Application, Converse } from './application.js';

/** Every place in a figure where a theorem might apply, whichever angles are given. */
export interface Survey {
  topology: Topology;
  stated: readonly Relation[];
  /** The angles that the figure's squares state to be right. */
  rightAngles: readonly Angle[];
  applications: readonly Application[];
  converses: readonly Converse[];
}

/** The generator poses its questions within the course, so it can do without the `extras`. */
export function survey(figure: Figure, { extras = true } = {}): Survey {
  const topology = new Topology(figure);
  const stated = statedRelations(topology);
  const relations = new Relations(stated);
  const convex = convexPolygons(topology);
  const findings = [
    ...lineTheorems(topology),
    ...triangleTheorems(topology, convex),
    ...polygonTheorems(topology, convex, relations),
    ...circleTheorems(topology),
    ...[...(extras ? extraTheorems(topology, convex) : [])].map((finding) => ({ ...finding, extra: true })),
  ];
  return {
    topology,
    stated,
    rightAngles: figure.rightAngles.flatMap((angle) => anglesOfCrossing(topology, angle)),
    applications: findings.filter((finding) => 'equation' in finding),
    converses: findings
      .filter((finding) => 'gives' in finding)
      .filter(({ gives }) => !relations.holds(gives)),
  };
}

function anglesOfCrossing(topology: Topology, angle: Angle): Angle[] {
  const [from, vertex, to] = lettersOf(angle);
  const bothWays = (ray: string) => [ray, ...(topology.opposite(vertex, ray) ?? '')];
  return bothWays(from).flatMap((a) => bothWays(to).map((b) => topology.angle(a, vertex, b)));
}
