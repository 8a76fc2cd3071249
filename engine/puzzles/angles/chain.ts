import type { Claim, Rule } from './inference.js';

/** The chain solver: applies theorems one at a time. */
export class Chain {
  private readonly concluding = new Map<Claim, Rule[]>();
  private readonly using = new Map<Claim, Rule[]>();

  constructor(readonly rules: readonly Rule[]) {
    for (const rule of rules) {
      file(this.concluding, rule.conclusion, rule);
      for (const premise of rule.premises) file(this.using, premise, rule);
    }
  }

  rulesFor(claim: Claim): readonly Rule[] {
    return this.concluding.get(claim) ?? [];
  }

  /** Everything that follows from `known`, each with the number of rounds it takes to get there. */
  reach(known: Iterable<Claim>): Map<Claim, number> {
    const rounds = new Map<Claim, number>();
    for (const claim of known) rounds.set(claim, 0);
    for (const { premises, conclusion } of this.rules) {
      if (premises.length === 0 && !rounds.has(conclusion)) rounds.set(conclusion, 1);
    }
    // A map's iterator also visits what is added meanwhile, which makes this a breadth-first search.
    for (const [claim, round] of rounds) {
      for (const { premises, conclusion } of this.using.get(claim) ?? []) {
        if (rounds.has(conclusion)) continue;
        if (premises.every((premise) => (rounds.get(premise) ?? Infinity) <= round)) {
          rounds.set(conclusion, round + 1);
        }
      }
    }
    return rounds;
  }

  /** A proof with the fewest steps, in order, or nothing if there is none within `maxSteps`. */
  shortestProof(known: Iterable<Claim>, goal: Claim, maxSteps: number): Rule[] | undefined {
    const rounds = this.reach(known);
    for (let limit = rounds.get(goal) ?? Infinity; limit <= maxSteps; limit++) {
      const proof = this.proofWithin(rounds, goal, limit);
      if (proof) return proof;
    }
    return undefined;
  }

  /** Searches back from the goal. A claim that two steps use is proved, and counted, once. */
  private proofWithin(rounds: ReadonlyMap<Claim, number>, goal: Claim, limit: number): Rule[] | undefined {
    const steps: Rule[] = [];
    const open = new Set<Claim>();
    const isKnown = (claim: Claim) =>
      rounds.get(claim) === 0 || steps.some((step) => step.conclusion === claim);

    const proveAll = (claims: readonly Claim[], index: number, then: () => boolean): boolean => {
      const claim = claims[index];
      return claim === undefined ? then() : prove(claim, () => proveAll(claims, index + 1, then));
    };
    const prove = (claim: Claim, then: () => boolean): boolean => {
      if (isKnown(claim)) return then();
      if (open.has(claim) || steps.length + open.size >= limit) return false;
      if (open.size + (rounds.get(claim) ?? Infinity) > limit) return false;
      open.add(claim);
      const found = this.rulesFor(claim).some(
        (rule) =>
          rule.premises.every((premise) => rounds.has(premise)) &&
          proveAll(rule.premises, 0, () => {
            open.delete(claim);
            steps.push(rule);
            if (then()) return true;
            steps.pop();
            open.add(claim);
            return false;
          }),
      );
      open.delete(claim);
      return found;
    };
    return prove(goal, () => true) ? steps : undefined;
  }
}

function file(index: Map<Claim, Rule[]>, claim: Claim, rule: Rule): void {
  const rules = index.get(claim);
  if (rules) rules.push(rule);
  else index.set(claim, [rule]);
}
