import type { Chase } from './chase.js';
import { addUpTo, anglesIn, equationKey, solveFor, type Equation } from './equation.js';
import type { Angle, Segment } from './figure.js';
import type { Claim } from './inference.js';
import type { Application } from './library/index.js';
import { isExactly, LinearSystem, type Fraction } from './linear-system.js';
import { Relations } from './relations.js';
import { claimOf, type Citation, type JointStep, type Step } from './steps.js';

/** Values of the angles established so far; a relation is there as `null`. */
export type Known = ReadonlyMap<Claim, number | null>;

/** One way in which a step holds. */
export interface Ground {
  premises: readonly Claim[];
  equations: readonly Equation[];
  parts: readonly Segment[];
}

/** Never holds the right value. */
export type Refusal =
  | { reason: 'alreadyKnown' | 'doesNotApply' | 'arithmetic' | 'notFixed' }
  | { reason: 'stillUnknown'; missing: readonly Claim[] }
  | { reason: 'spare'; citation: number };

/** Judges one step from what is known, by the theorems alone: no stored proof is consulted. */
export function checkStep(chase: Chase, known: Known, step: Step): Ground[] | Refusal {
  const claim = claimOf(step);
  if (known.has(claim) || ('fact' in step && new Relations(chase.surveyed.stated).holds(claim))) {
    return { reason: 'alreadyKnown' };
  }
  if ('joint' in step) return checkJoint(chase, known, step);

  const rules = chase.chain.rulesFor(claim).filter(({ theorem }) => theorem === step.theorem);
  if (rules.length === 0) return { reason: 'doesNotApply' };
  const ready = rules.filter(({ premises }) => premises.every((premise) => known.has(premise)));
  if (ready.length === 0)
    return nearestMiss(
      known,
      rules.map(({ premises }) => premises),
    );
  const valueOf = (angle: Angle) => known.get(angle) ?? NaN;
  const grounds = ready
    .filter(
      ({ equation }) => 'fact' in step || (equation && solveFor(equation, claim, valueOf) === step.value),
    )
    .map(({ premises, equation, parts }) => ({ premises, equations: equation ? [equation] : [], parts }));
  return grounds.length > 0 ? grounds : { reason: 'arithmetic' };
}

function nearestMiss(known: Known, ways: readonly (readonly Claim[])[]): Refusal {
  const gaps = ways.map((way) => way.filter((claim) => !known.has(claim)));
  return { reason: 'stillUnknown', missing: gaps.reduce((a, b) => (b.length < a.length ? b : a)) };
}

export const citationOf = ({ theorem, equation }: Application): Citation => ({
  theorem,
  equation: equationKey(equation),
});

function checkJoint(chase: Chase, known: Known, { angle, value, joint }: JointStep): Ground[] | Refusal {
  const cited: Application[] = [];
  const premises: Claim[] = [];
  for (const { theorem, equation } of joint) {
    const ways = chase.implied.applications
      .filter((each) => each.theorem === theorem && equationKey(each.equation) === equation)
      .flatMap((application) => chase.waysTo(application).map((way) => ({ application, way })));
    if (ways.length === 0) return { reason: 'doesNotApply' };
    const open = ways.find(({ way }) => way.every((claim) => known.has(claim)));
    if (!open)
      return nearestMiss(
        known,
        ways.map(({ way }) => way),
      );
    cited.push(open.application);
    premises.push(...open.way);
  }

  const equations = cited.map(({ equation }) => equation);
  const found = solveTogether(equations, known, angle);
  if (!found) return { reason: 'notFixed' };
  const others = (index: number) => equations.filter((_, other) => other !== index);
  const spare = equations.findIndex((_, index) => solveTogether(others(index), known, angle));
  if (spare >= 0) return { reason: 'spare', citation: spare };
  if (!isExactly(found, value)) return { reason: 'arithmetic' };
  premises.push(...equations.flatMap(anglesIn).filter((each) => known.has(each)));
  return [{ premises: [...new Set(premises)], equations, parts: cited.flatMap(({ parts }) => parts) }];
}

function solveTogether(equations: readonly Equation[], known: Known, wanted: Angle): Fraction | undefined {
  const angles = [...new Set([wanted, ...equations.flatMap(anglesIn)])];
  const system = new LinearSystem(angles);
  for (const angle of angles) {
    const value = known.get(angle);
    if (typeof value === 'number') system.add(addUpTo(value, angle));
  }
  for (const equation of equations) system.add(equation);
  return system.angle(wanted);
}
