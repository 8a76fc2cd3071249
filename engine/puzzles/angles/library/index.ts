import { lettersOf, type Angle, type Figure } from '../figure.js';
import { Relations, statedRelations, type Relation } from '../relations.js';
import { Topology } from '../topology.js';
import type { Application, Converse } from './application.js';
import { circleTheorems } from './circles.js';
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

export function survey(figure: Figure): Survey {
  const topology = new Topology(figure);
  const stated = statedRelations(topology);
  const relations = new Relations(stated);
  const findings = [
    ...lineTheorems(topology),
    ...triangleTheorems(topology),
    ...polygonTheorems(topology, relations),
    ...circleTheorems(topology),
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
