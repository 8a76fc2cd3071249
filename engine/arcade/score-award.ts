import type { Award, Metal } from '../core/award.js';

/** A run whose score the host found by replaying it. */
export interface ScoredRun {
  readonly variant: string;
  readonly score: number;
}

/** For reaching a score: in any variant, unless one is named. */
export const scoreAward = (id: string, metal: Metal, least: number, only?: string): Award<ScoredRun> => ({
  id,
  metal,
  earnedBy: ({ variant, score }) => score >= least && variant === (only ?? variant),
});
