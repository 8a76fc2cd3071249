import { Chain } from './chain.js';
import { LONGEST_SHORTEST_PROOF, type Chase } from './chase.js';
import type { Claim, Rule } from './inference.js';
import { isTaught, type AnglesLevel } from './levels.js';
import { isRelation } from './relations.js';
import type { Step } from './steps.js';

/** The shortest way on from what is known, in the level's own theorems wherever those are as short. */
export function route(chase: Chase, level: AnglesLevel['id'], known: readonly Claim[]): readonly Rule[] {
  const { target } = chase.problem;
  const shortest = chase.chain.shortestProof(known, target, LONGEST_SHORTEST_PROOF) ?? [];
  const taught = (rule: Rule) => isTaught(level, rule);
  if (shortest.every(taught)) return shortest;
  return (
    new Chain(chase.chain.rules.filter(taught)).shortestProof(known, target, shortest.length) ?? shortest
  );
}

export const stepOf = (chase: Chase, { conclusion, theorem }: Rule): Step =>
  isRelation(conclusion)
    ? { fact: conclusion, theorem }
    : { angle: conclusion, value: chase.valueOf(conclusion), theorem };
