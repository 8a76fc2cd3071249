import { at, sum } from '../../../engine/core/lists.js';

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.96;

export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Wilson's 95% interval for a share of points. It stays honest at 0% and 100%; draws only make it cautious. */
export function shareOf(points: number, games: number): Estimate {
  const value = points / games;
  const pull = (Z * Z) / games;
  const centre = (value + pull / 2) / (1 + pull);
  const spread = (Z * Math.sqrt((value * (1 - value) + pull / 4) / games)) / (1 + pull);
  return { value, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}

/** The mean with its 95% interval. */
export function meanOf(samples: readonly number[]): Estimate {
  const value = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - value) ** 2)) / Math.max(1, samples.length - 1);
  const spread = Z * Math.sqrt(variance / samples.length);
  return { value, low: value - spread, high: value + spread };
}

/** The smallest sample that `share` of them do not exceed. */
export const percentile = (samples: readonly number[], share: number): number =>
  at(
    [...samples].sort((a, b) => a - b),
    Math.max(0, Math.ceil(share * samples.length) - 1),
  );
