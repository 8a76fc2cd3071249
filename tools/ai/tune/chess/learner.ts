import { range } from '../../../../engine/core/lists.js';
import type { Random } from '../../../../engine/core/random.js';
import type { Features } from '../../../../engine/turns/chess/master/evaluator.js';
import { UNIT_ONE, UNITS, type Weights } from '../../../../engine/turns/chess/master/network.js';
import { rowOf, timesOf } from '../../../../engine/turns/chess/master/tally.js';
import { ALWAYS, GROUPS, TERM_COUNT, type TermWeights } from '../../../../engine/turns/chess/master/terms.js';
import { expectedScore } from '../fit.js';
import { Learned } from '../adam.js';
import { SCALE, type Lesson } from './lessons.js';

const RATE = 0.003;
const DECAY = 0.4;
/** A term's inputs: its owner's view, then the other side's. Its outputs are likewise White's, then Black's. */
const BOTH = 2 * UNITS;

/** One over each term's usual count, so that all inputs are of one size. */
function normsOf(lessons: readonly Lesson[]): Float32Array {
  const [uses, counts] = [new Float64Array(TERM_COUNT), new Float64Array(TERM_COUNT)];
  for (const { entries } of lessons)
    for (const entry of entries) {
      const term = rowOf(entry) >> 1;
      uses[term] = (uses[term] ?? 0) + 1;
      counts[term] = (counts[term] ?? 0) + timesOf(entry);
    }
  return Float32Array.from(uses, (used, term) => (used + 1) / ((counts[term] ?? 0) + 1));
}

/** The engine's network in floating point, with its slopes. The terms' own worths stay near those that it starts from. */
export class Learner {
  private readonly norms: Float32Array;
  /** Like `changes`, the early worths and then the late ones, in units of the scale. */
  private readonly origin: Float32Array;
  private readonly changes = new Learned(2 * TERM_COUNT, () => 0, { rate: 0.3 * RATE, decay: DECAY });
  private readonly inputs: Learned;
  private readonly outputs: Learned;
  /** White's units and then Black's: what they last summed to, and the loss's slope at each. */
  private readonly sums = new Float64Array(BOTH);
  private readonly blames = new Float64Array(BOTH);

  constructor(origin: TermWeights, lessons: readonly Lesson[], random: Random) {
    this.norms = normsOf(lessons);
    const worths = (['early', 'late'] as const).flatMap((phase) =>
      GROUPS.flatMap(({ name }) => origin[name]?.[phase] ?? []),
    );
    this.origin = Float32Array.from(worths, (worth) => worth / SCALE);
    const firstInput = (index: number) =>
      index >= ALWAYS * BOTH && index < (ALWAYS + 1) * BOTH ? 0.1 : 0.1 * (random() - 0.5);
    this.inputs = new Learned(TERM_COUNT * BOTH, firstInput, { rate: RATE, decay: DECAY });
    this.outputs = new Learned(BOTH, () => 0.3 * (random() - 0.5), { rate: RATE, decay: DECAY / 10 });
  }

  /** For White, in units of the scale. */
  leadOf({ entries, early, late }: Features): number {
    const { sums, norms } = this;
    const inputs = this.inputs.values;
    let lead = 0;
    sums.fill(0);
    for (const entry of entries) {
      const row = rowOf(entry);
      const term = row >> 1;
      const amount = timesOf(entry) * (norms[term] ?? 0);
      lead +=
        (row & 1 ? -1 : 1) *
        timesOf(entry) *
        (early * this.worthOf(term) + late * this.worthOf(TERM_COUNT + term));
      const swap = (row & 1) * UNITS;
      for (let unit = 0; unit < BOTH; unit++)
        sums[unit] = (sums[unit] ?? 0) + amount * (inputs[term * BOTH + (unit ^ swap)] ?? 0);
    }
    for (let unit = 0; unit < UNITS; unit++) lead += this.signalOf(unit) * this.outputOf(unit, early, late);
    return lead;
  }

  /** Adds one position's slopes of the cross-entropy. */
  study(lesson: Lesson): void {
    const { entries, early, late, target } = lesson;
    const { sums, blames, norms } = this;
    const error = expectedScore(this.leadOf(lesson), 1) - target;
    const blameBoth = (slopes: Float32Array, index: number, slope: number) => {
      const lateIndex = index + (slopes.length >> 1);
      slopes[index] = (slopes[index] ?? 0) + slope * early;
      slopes[lateIndex] = (slopes[lateIndex] ?? 0) + slope * late;
    };
    for (let unit = 0; unit < UNITS; unit++) {
      blameBoth(this.outputs.slopes, unit, error * this.signalOf(unit));
      const blame = error * this.outputOf(unit, early, late);
      blames[unit] = (sums[unit] ?? 0) > 0 ? blame : 0;
      blames[UNITS + unit] = (sums[UNITS + unit] ?? 0) > 0 ? -blame : 0;
    }
    const { slopes } = this.inputs;
    for (const entry of entries) {
      const row = rowOf(entry);
      const term = row >> 1;
      const amount = timesOf(entry) * (norms[term] ?? 0);
      blameBoth(this.changes.slopes, term, (row & 1 ? -error : error) * amount);
      const swap = (row & 1) * UNITS;
      for (let unit = 0, index = term * BOTH; unit < BOTH; unit++, index++)
        slopes[index] = (slopes[index] ?? 0) + amount * (blames[unit ^ swap] ?? 0);
    }
  }

  step(eagerness: number): void {
    for (const learned of [this.changes, this.inputs, this.outputs]) learned.step(eagerness);
  }

  /** Rounded for the engine. */
  weights(): Weights {
    const worths = (first: number, size: number) =>
      range(size).map((index) => Math.round(SCALE * this.worthOf(first + index)));
    const outputs = Array.from(this.outputs.values, (value) => Math.round(SCALE * value));
    return {
      terms: Object.fromEntries(
        GROUPS.map(({ name, first, size }) => [
          name,
          { early: worths(first, size), late: worths(TERM_COUNT + first, size) },
        ]),
      ),
      outputs: { early: outputs.slice(0, UNITS), late: outputs.slice(UNITS) },
      inputs: Array.from(this.inputs.values, (value, index) =>
        Math.round(UNIT_ONE * value * (this.norms[Math.floor(index / BOTH)] ?? 0)),
      ),
    };
  }

  private worthOf(index: number): number {
    const term = index < TERM_COUNT ? index : index - TERM_COUNT;
    return (this.origin[index] ?? 0) + (this.changes.values[index] ?? 0) * (this.norms[term] ?? 0);
  }

  private signalOf(unit: number): number {
    return Math.max(0, this.sums[unit] ?? 0) - Math.max(0, this.sums[UNITS + unit] ?? 0);
  }

  private outputOf(unit: number, early: number, late: number): number {
    const { values } = this.outputs;
    return early * (values[unit] ?? 0) + late * (values[UNITS + unit] ?? 0);
  }
}
