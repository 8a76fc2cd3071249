import { consequences, type Consequences } from './algebra.js';
import { Chain } from './chain.js';
import type { Angle, Problem } from './figure.js';
import { prerequisites, rulesOf, type Claim, type Demands, type Rule } from './inference.js';
import { survey, type Survey } from './library/index.js';
import { THEOREMS, type Theorem } from './theorems.js';
import type { Topology } from './topology.js';

/** No level asks for more, so no search need go deeper. */
export const LONGEST_SHORTEST_PROOF = 6;

/** A problem with everything worked out that the checker, the hints and the generator ask about it. */
export class Chase {
  readonly topology: Topology;
  readonly implied: Consequences;
  readonly chain: Chain;
  /** The printed angles and those that a square marks. */
  readonly given: ReadonlyMap<Angle, number>;
  readonly waysTo: (demands: Demands) => Claim[][];
  private shortestFound?: readonly Rule[];

  constructor(
    readonly problem: Problem,
    readonly surveyed: Survey = survey(problem.figure),
  ) {
    this.topology = surveyed.topology;
    this.implied = consequences(surveyed, problem.givens);
    this.chain = new Chain(rulesOf(surveyed, this.implied));
    this.waysTo = prerequisites(surveyed, this.implied);
    this.given = new Map([
      ...surveyed.rightAngles.map((angle): [Angle, number] => [angle, 90]),
      ...Object.entries(problem.givens),
    ]);
  }

  /** NaN for an angle that the givens leave open. */
  valueOf(angle: Angle): number {
    const value = this.implied.system.angle(angle);
    return value ? value.numerator / value.denominator : NaN;
  }

  get answer(): number {
    return this.valueOf(this.problem.target);
  }

  /** Empty if the chain solver cannot reach the target. */
  get shortest(): readonly Rule[] {
    return (this.shortestFound ??=
      this.chain.shortestProof(this.given.keys(), this.problem.target, LONGEST_SHORTEST_PROOF) ?? []);
  }

  /** The theorems that apply somewhere in the figure, in the order of the course. */
  get theorems(): Theorem[] {
    const used = new Set(this.chain.rules.map(({ theorem }) => theorem));
    return THEOREMS.filter((theorem) => used.has(theorem));
  }
}

const worked = new WeakMap<Problem, Chase>();

export function chaseOf(problem: Problem): Chase {
  const chase = worked.get(problem) ?? new Chase(problem);
  worked.set(problem, chase);
  return chase;
}
