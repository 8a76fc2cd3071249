import { at, sum } from '../../core/lists.js';
import { RuleError } from '../../core/rule-error.js';
import type { Chase } from './chase.js';
import { checkStep, type Ground, type Known, type Refusal } from './checker.js';
import type { Claim } from './inference.js';
import { claimOf, weightOf, type Step } from './steps.js';

export interface ProofLine extends Ground {
  step: Step;
  /** False for a step that the finished proof does not rest on. */
  used: boolean;
}

export interface Proof {
  lines: ProofLine[];
  known: Known;
  complete: boolean;
  /** The used steps, a joint one counting as many as it cites. */
  length: number;
}

/** A step and all the steps under it, by index, each with the ground that it stands on. */
type Support = ReadonlyMap<number, Ground>;

/** A step may hold on several grounds. Keeping the few lightest finds the reading kindest to the player. */
const SUPPORTS_KEPT = 6;

const FAULTS: Record<Refusal['reason'], string> = {
  alreadyKnown: 'it is already known',
  doesNotApply: 'the theorem does not apply there',
  stillUnknown: 'something it needs is still unknown',
  arithmetic: 'the arithmetic is off',
  notFixed: 'its equations do not fix the angle',
  notShown: 'its equations do not show that the angles meet the condition',
  spare: 'one of its equations is spare',
};

/** Replays steps from the givens. Throws a `RuleError` at the first that does not hold. */
export function replay(chase: Chase, steps: readonly Step[]): Proof {
  const { target } = chase.problem;
  const known = new Map<Claim, number | null>(chase.given);
  const supports = new Map<Claim, Support[]>();
  const weigh = (support: Support) => sum([...support.keys()].map((index) => weightOf(at(steps, index))));
  const lightest = (all: Support[]) => all.sort((a, b) => weigh(a) - weigh(b)).slice(0, SUPPORTS_KEPT);
  const restOn = (sofar: Support[], premise: Claim): Support[] => {
    const under = supports.get(premise);
    return under ? lightest(sofar.flatMap((a) => under.map((b) => new Map([...a, ...b])))) : sofar;
  };

  for (const [index, step] of steps.entries()) {
    if (known.has(target))
      throw new RuleError('afterEnd', `Step ${index + 1} comes after the end of the proof.`);
    const grounds = checkStep(chase, known, step);
    if ('reason' in grounds) {
      throw new RuleError(grounds.reason, `Step ${index + 1} does not hold: ${FAULTS[grounds.reason]}.`);
    }
    const ways = grounds.flatMap((ground) => ground.premises.reduce(restOn, [new Map([[index, ground]])]));
    supports.set(claimOf(step), lightest(ways));
    known.set(claimOf(step), 'value' in step ? step.value : null);
  }

  const final = supports.get(target)?.[0];
  const lines = steps.flatMap((step, index) => {
    const ground = final?.get(index) ?? supports.get(claimOf(step))?.[0]?.get(index);
    return ground ? { ...ground, step, used: final?.has(index) ?? true } : [];
  });
  const length = sum(lines.filter(({ used }) => used).map(({ step }) => weightOf(step)));
  return { lines, known, complete: final !== undefined, length };
}
