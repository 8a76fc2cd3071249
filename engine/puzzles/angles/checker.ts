import type { Chase } from './chase.js';
import { addUpTo, anglesIn, equationKey, solveFor, type Equation } from './equation.js';
import type { Angle, Segment } from './figure.js';
import type { Claim } from './inference.js';
import type { Application } from './library/index.js';
import { isExactly, LinearSystem } from './linear-system.js';
import { Relations } from './relations.js';
import { claimOf, type Citation, type JointFactStep, type JointStep, type Step } from './steps.js';
import { covers } from './theorems.js';

/** Values of the angles established so far; a relation is there as `null`. */
export type Known = ReadonlyMap<Claim, number | null>;

/** One way in which a step holds. */
export interface Ground {
  premises: readonly Claim[];
  /** In the order cited. A converse's condition comes last. */
  equations: readonly Equation[];
  parts: readonly Segment[];
}

/** Never holds the right value. */
export type Refusal =
  | { reason: 'alreadyKnown' | 'doesNotApply' | 'arithmetic' | 'notFixed' | 'notShown' }
  | { reason: 'stillUnknown'; missing: readonly Claim[] }
  | { reason: 'spare'; citation: number };

/** Judges one step from what is known, by the theorems alone: no stored proof is consulted. */
export function checkStep(chase: Chase, known: Known, step: Step): Ground[] | Refusal {
  const claim = claimOf(step);
  if (known.has(claim) || ('fact' in step && new Relations(chase.surveyed.stated).holds(claim))) {
    return { reason: 'alreadyKnown' };
  }
  if ('joint' in step)
    return 'fact' in step ? checkJointFact(chase, known, step) : checkJoint(chase, known, step);

  const rules = chase.chain.rulesFor(claim).filter(({ theorem }) => covers(step.theorem, theorem));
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

/** What the cited applications say, if all of them are open to the player. */
function gather(chase: Chase, known: Known, joint: readonly Citation[]): Ground | Refusal {
  const cited: Application[] = [];
  const premises: Claim[] = [];
  for (const { theorem, equation } of joint) {
    const ways = chase.implied.applications
      .filter((each) => covers(theorem, each.theorem) && equationKey(each.equation) === equation)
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
  return {
    premises,
    equations: cited.map(({ equation }) => equation),
    parts: cited.flatMap(({ parts }) => parts),
  };
}

function checkJoint(chase: Chase, known: Known, { angle, value, joint }: JointStep): Ground[] | Refusal {
  const cited = gather(chase, known, joint);
  if ('reason' in cited) return cited;
  const ground = showTogether(chase, known, cited, addUpTo(value, angle));
  return 'reason' in ground ? ground : [ground];
}

function checkJointFact(chase: Chase, known: Known, step: JointFactStep): Ground[] | Refusal {
  const converses = chase.implied.converses.flatMap(({ theorem, gives, condition, parts }) =>
    condition && gives === step.fact && theorem === step.theorem ? { condition, parts } : [],
  );
  if (converses.length === 0) return { reason: 'doesNotApply' };
  const cited = gather(chase, known, step.joint);
  if ('reason' in cited) return cited;
  const verdicts = converses.map(({ condition, parts }): Ground | Refusal => {
    const ground = showTogether(chase, known, cited, condition);
    if ('reason' in ground) return ground;
    return { ...ground, equations: [...ground.equations, condition], parts: [...ground.parts, ...parts] };
  });
  const grounds = verdicts.filter((verdict) => 'premises' in verdict);
  if (grounds.length > 0) return grounds;
  const refusals = verdicts.filter((verdict) => 'reason' in verdict);
  return refusals.find(({ reason }) => reason === 'spare') ?? { reason: 'notShown' };
}

/** Whether the cited equations, none of them spare, and the known values come to `goal`. */
function showTogether(chase: Chase, known: Known, cited: Ground, goal: Equation): Ground | Refusal {
  const { equations } = cited;
  const angles = [...new Set([goal, ...equations].flatMap(anglesIn))];
  const solve = (some: readonly Equation[], valued: readonly Angle[]) => {
    const system = new LinearSystem(angles);
    for (const angle of valued) system.add(addUpTo(known.get(angle) ?? NaN, angle));
    for (const equation of some) system.add(equation);
    return system.valueOf(goal.terms);
  };
  const without = <T>(items: readonly T[], index: number) => items.filter((_, other) => other !== index);

  const valued = angles.filter((angle) => known.has(angle));
  const found = solve(equations, valued);
  if (!found) return { reason: 'notFixed' };
  const spare = equations.findIndex((_, index) => solve(without(equations, index), valued));
  if (spare >= 0) return { reason: 'spare', citation: spare };
  if (!isExactly(found, goal.total)) return { reason: 'arithmetic' };
  // A value that cancels out is not leant on, so the step that found it need not count.
  const leantOn = valued.reduce((kept, angle) => {
    const rest = without(kept, kept.indexOf(angle));
    return !chase.given.has(angle) && solve(equations, rest) ? rest : kept;
  }, valued);
  return { ...cited, premises: [...new Set([...cited.premises, ...leantOn])] };
}
