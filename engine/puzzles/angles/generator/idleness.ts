import { anglesIn } from '../equation.js';
import { endsOf, lettersOf, segment, sidesOf, vertexOf, type Angle, type Letter } from '../figure.js';
import type { Rule } from '../inference.js';
import type { AnglesLevel } from '../levels.js';
import { isParallel, isRelation, membersOf } from '../relations.js';
import { chapterOf } from '../theorems.js';
import type { Topology } from '../topology.js';

const anglesOf = ({ equation }: Rule): Angle[] => (equation ? anglesIn(equation) : []);

function armsOf(angle: Angle): string[] {
  const [from, vertex, to] = lettersOf(angle);
  return [segment(from, vertex), segment(vertex, to)];
}

/** The loose ends of lines that a proof never mentions. */
export function idleEnds(topology: Topology, proof: readonly Rule[]): Letter[] {
  const mentioned = proof.flatMap((rule) => [...rule.parts, ...anglesOf(rule)]).join('');
  return topology.letters.filter(
    (letter) => topology.raysAt(letter).length === 1 && !mentioned.includes(letter),
  );
}

/** Whether a proof has a use for every line and mark: a textbook draws nothing for nothing. */
export function usesWholeFigure(topology: Topology, level: AnglesLevel, proof: readonly Rule[]): boolean {
  const { figure } = topology;
  const strokes = proof.flatMap((rule) => [...rule.parts, ...anglesOf(rule).flatMap(armsOf)]);
  const needs = proof.flatMap((rule) => rule.needs ?? []);
  const parallelLines = needs.filter(isParallel).flatMap(membersOf);
  const equalSides = needs.filter((need) => !isParallel(need)).flatMap(membersOf);
  const theorems = proof.map(({ theorem }) => theorem);
  const knownAt = proof.flatMap(({ premises }) =>
    premises.filter((claim) => !isRelation(claim)).map(vertexOf),
  );
  const byMarks = proof
    .filter(
      ({ theorem }) => theorem === 'bisector' || theorem === 'markedEqual' || theorem.endsWith('Converse'),
    )
    .flatMap(anglesOf);
  // Crossing lines, parallels and tangents are drawn running on, wanted or not.
  const runOn = [
    ...figure.circles.flatMap(({ tangents }) => tangents),
    ...(level.id === 'lines' ? figure.lines : []),
  ];
  return (
    figure.lines.every((line) => strokes.some((stroke) => [...stroke].every((end) => line.includes(end)))) &&
    idleEnds(topology, proof).every((end) => runOn.some((line) => line.includes(end))) &&
    figure.parallels.every((group) => group.some((line) => parallelLines.includes(endsOf(line)))) &&
    figure.equalSides.every((group) => group.some((side) => equalSides.includes(side))) &&
    figure.equalAngles.every((group) => group.some((angle) => byMarks.includes(angle))) &&
    figure.rightAngles.every((right) => knownAt.includes(vertexOf(right))) &&
    figure.regular.every(
      (polygon) =>
        theorems.includes('regularPolygon') ||
        sidesOf(polygon).some((side) => [...equalSides, ...parallelLines].includes(side)),
    ) &&
    (figure.circles.length === 0 || theorems.some((theorem) => chapterOf(theorem) === 'circles'))
  );
}
