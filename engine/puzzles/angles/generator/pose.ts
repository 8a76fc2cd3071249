import { range } from '../../../core/lists.js';
import { roll, shuffled, type Random } from '../../../core/random.js';
import { Chain } from '../chain.js';
import { measure } from '../drawing/plane.js';
import { lettersOf, vertexOf, type Angle, type Problem } from '../figure.js';
import { rulesOf, type Rule } from '../inference.js';
import { isTaught, type AnglesLevel } from '../levels.js';
import type { Survey } from '../library/index.js';
import type { Topology } from '../topology.js';
import { idleEnds, usesWholeFigure } from './idleness.js';
import { applicableAsDrawn, equationMeasures } from './measured.js';
import { isPrintable, suitsLevel } from './validity.js';

const GIVEN_SETS_TRIED = 14;
const TARGETS_TRIED = 5;
const MOST_GIVENS = 5;
/** A question with more flaws than this is not worth asking. */
const WORST_FLAWS = 2.5;

function raysWithin(topology: Topology, angle: Angle): number {
  const [from, vertex, to] = lettersOf(angle);
  return Math.max(topology.fan(vertex, from).indexOf(to), topology.fan(vertex, to).indexOf(from));
}

/** Whether each arm of an angle runs through two corners of a polygon. */
function liesOnCorners(topology: Topology, angle: Angle, polygon: string): boolean {
  const [from, vertex, to] = lettersOf(angle);
  const cornersOn = (end: string) =>
    [...(topology.lineThrough(vertex, end) ?? '')].filter((point) => polygon.includes(point));
  return [from, to].every((end) => cornersOn(end).length >= 2);
}

/** Picks the givens and the target that make the best question of about `wantedSteps` steps. */
export function pose(
  surveyed: Survey,
  level: AnglesLevel,
  wantedSteps: number,
  random: Random,
): Problem | undefined {
  const { topology, rightAngles } = surveyed;
  const { figure } = topology;
  const applicable = applicableAsDrawn(surveyed);
  if (!applicable.applications.every(({ equation }) => equationMeasures(figure, equation))) return undefined;
  const chain = new Chain(rulesOf(surveyed, applicable).filter((rule) => isTaught(level.id, rule)));

  const degrees = (angle: Angle) => Math.round(measure(figure, angle));
  const printable = topology.angles.filter(
    (angle) =>
      Math.abs(measure(figure, angle) - degrees(angle)) < 0.03 &&
      isPrintable(degrees(angle)) &&
      raysWithin(topology, angle) <= 1 &&
      degrees(angle) !== 90,
  );
  // Symmetry fixes the angles between a regular polygon's sides and diagonals, so printing one looks foolish.
  const informative = printable.filter(
    (angle) => !figure.regular.some((polygon) => liesOnCorners(topology, angle, polygon)),
  );
  const flawsOf = (givens: readonly Angle[], target: Angle, proof: readonly Rule[]): number => {
    const marked = [...givens, target];
    const split = marked.filter((angle) => !topology.isSimple(angle));
    const crowded = split.some((angle) =>
      [...marked, ...rightAngles, ...figure.equalAngles.flat()].some(
        (other) => other !== angle && vertexOf(other) === vertexOf(angle),
      ),
    );
    const copied = level.id !== 'lines' && givens.some((angle) => degrees(angle) === degrees(target));
    const repeats = proof.length - new Set(proof.map(({ theorem }) => theorem)).size;
    return (
      (usesWholeFigure(topology, level, proof) ? 1.95 * idleEnds(topology, proof).length : Infinity) +
      2.3 * Math.abs(proof.length - wantedSteps) +
      1.2 * split.length ** 2 +
      (crowded && level.id !== 'lines' ? Infinity : 0) +
      (copied ? Infinity : 0) +
      0.3 * repeats
    );
  };

  let best: { givens: Angle[]; target: Angle; flaws: number } | undefined;
  for (const round of range(GIVEN_SETS_TRIED)) {
    const pool = informative.filter((angle) => round % 3 === 0 || topology.isSimple(angle));
    const offered = shuffled(random, pool).slice(0, roll(random, 1, Math.min(MOST_GIVENS, 2 + (round % 4))));
    const known = [...offered, ...rightAngles];
    const rounds = chain.reach(known);
    const farthest = shuffled(random, printable)
      .filter(
        (angle) =>
          (rounds.get(angle) ?? 0) >= Math.ceil(wantedSteps / 2) && (rounds.get(angle) ?? 0) <= wantedSteps,
      )
      .slice(0, TARGETS_TRIED);
    for (const target of farthest) {
      const proof = chain.shortestProof(known, target, level.steps[1]) ?? [];
      if (proof.length < level.steps[0] || !suitsLevel(level, proof)) continue;
      const givens = offered.filter((angle) => proof.some(({ premises }) => premises.includes(angle)));
      // A little noise keeps one figure from always asking the same thing.
      const flaws = flawsOf(givens, target, proof) + random();
      if (flaws < (best?.flaws ?? WORST_FLAWS)) best = { givens, target, flaws };
    }
  }
  return (
    best && {
      figure,
      givens: Object.fromEntries(best.givens.sort().map((angle) => [angle, degrees(angle)])),
      target: best.target,
    }
  );
}
