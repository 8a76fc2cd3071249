/** A position from self-play. It is worth `offset + Σ weights[indices[i]] × values[i]` to one side. */
export interface Sample {
  readonly indices: ArrayLike<number>;
  readonly values: ArrayLike<number>;
  /** The part of the evaluation that is not fitted. */
  readonly offset?: number;
  /** What that side went on to score, from 0 to 1. */
  readonly result: number;
}

export interface Fitting {
  /** The weights to start from, and to stay near where the samples say little. */
  readonly start: readonly number[];
  /** The lead that stands for odds of e to 1, a score of 73%. It fixes the weights' unit. */
  readonly scale: number;
  /** Moving a weight by `scale` costs half this much loss, summed over the samples: one number, or one a weight. */
  readonly restraint: number | readonly number[];
  /** Passes over the samples. */
  readonly rounds?: number;
}

export const expectedScore = (lead: number, scale: number): number => 1 / (1 + Math.exp(-lead / scale));

export function worthOf({ indices, values, offset = 0 }: Sample, weights: ArrayLike<number>): number {
  let worth = offset;
  for (let at = 0; at < indices.length; at++) worth += (weights[indices[at] ?? 0] ?? 0) * (values[at] ?? 0);
  return worth;
}

/** The cross-entropy of a result and a lead in units of the scale, written so that no lead overflows. */
const surprise = (lead: number, result: number): number =>
  Math.max(lead, 0) - lead * result + Math.log1p(Math.exp(-Math.abs(lead)));

/** The mean cross-entropy. Judge a fit by it on games that the fit has not seen. */
export function lossOf(samples: readonly Sample[], weights: ArrayLike<number>, scale: number): number {
  let total = 0;
  for (const sample of samples) total += surprise(worthOf(sample, weights) / scale, sample.result);
  return total / samples.length;
}

/** Packs a full row of feature values, most of them 0. */
export function sampleOf(features: ArrayLike<number>, result: number, offset = 0): Sample {
  const used: number[] = [];
  for (let index = 0; index < features.length; index++) if (features[index] !== 0) used.push(index);
  const values = Float32Array.from(used, (index) => features[index] ?? 0);
  return { indices: Uint32Array.from(used), values, offset, result };
}

function check(samples: readonly Sample[], { start, scale, restraint }: Fitting): void {
  if (samples.length === 0) throw new Error('There are no samples to fit.');
  if (!(scale > 0)) throw new Error('The scale must be above 0.');
  if (typeof restraint !== 'number' && restraint.length !== start.length)
    throw new Error(`There are ${start.length} weights but ${restraint.length} restraints.`);
  samples.forEach(({ indices, result }, number) => {
    if (!(result >= 0 && result <= 1)) throw new Error(`Sample ${number}'s result is not from 0 to 1.`);
    for (let at = 0; at < indices.length; at++)
      if (start[indices[at] ?? -1] === undefined)
        throw new Error(`Sample ${number} names weight ${indices[at]}, of ${start.length}.`);
  });
}

/** For each weight, the samples that use it and their values in units of the scale. */
function columnsOf(samples: readonly Sample[], { start, scale }: Fitting) {
  const sizes = new Uint32Array(start.length);
  for (const { indices } of samples)
    for (let at = 0; at < indices.length; at++) sizes[indices[at] ?? 0] = (sizes[indices[at] ?? 0] ?? 0) + 1;
  const columns = Array.from(sizes, (size) => ({
    rows: new Uint32Array(size),
    values: new Float32Array(size),
    filled: 0,
  }));
  samples.forEach(({ indices, values }, row) => {
    for (let at = 0; at < indices.length; at++) {
      const column = columns[indices[at] ?? 0];
      if (!column) continue;
      column.rows[column.filled] = row;
      column.values[column.filled++] = (values[at] ?? 0) / scale;
    }
  });
  return columns;
}

/**
 * Logistic regression with a pull towards the start, by coordinate descent: each weight in turn takes a Newton step.
 * It has no step size to choose, and the same samples always give the same weights.
 */
export function fit(samples: readonly Sample[], fitting: Fitting): number[] {
  check(samples, fitting);
  const { start, scale, restraint, rounds = 40 } = fitting;
  const weights = [...start];
  const leads = Float64Array.from(samples, (sample) => worthOf(sample, start) / scale);
  const results = Float64Array.from(samples, ({ result }) => result);
  const columns = columnsOf(samples, fitting);
  for (let round = 0; round < rounds; round++) {
    columns.forEach(({ rows, values }, index) => {
      const weight = weights[index] ?? 0;
      let bend = (typeof restraint === 'number' ? restraint : (restraint[index] ?? 0)) / scale ** 2;
      let slope = bend * (weight - (start[index] ?? 0));
      let largest = 0;
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at] ?? 0;
        const value = values[at] ?? 0;
        const expected = expectedScore(leads[row] ?? 0, 1);
        slope += value * (expected - (results[row] ?? 0));
        bend += value * value * expected * (1 - expected);
        largest = Math.max(largest, Math.abs(value));
      }
      if (bend === 0) return;
      // Where the curve is flat Newton overshoots, so no sample's lead may move by more than the scale.
      const step = Math.max(-1 / largest, Math.min(1 / largest, -slope / bend));
      weights[index] = weight + step;
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at] ?? 0;
        leads[row] = (leads[row] ?? 0) + step * (values[at] ?? 0);
      }
    });
  }
  return weights;
}
