import { at } from '../../../../engine/core/lists.js';
import { UNIT_ONE, UNITS, type Weights } from '../../../../engine/turns/chess/master/network.js';
import { Learned } from '../adam.js';
import { expectedScore } from '../fit.js';
import { SCALE, type Lesson, type Lessons } from './lessons.js';

const PACE = { rate: 0.0005, decay: 0.03 };
/** The hundredths of a pawn that an output of 1 is worth, which makes outputs about as large as inputs. */
const OUTPUT_ONE = 400;
/** Keeps a position that is all but decided from being ignored. */
const LEAST_SLOPE = 0.03;

const learnedFrom = (weights: readonly number[], one: number) =>
  new Learned(weights.length, (index) => at(weights, index) / one, PACE);
const rounded = ({ values }: Learned, one: number) => Array.from(values, (value) => Math.round(one * value));

/** The engine's network in floating point, with its slopes. */
export class Learner {
  private readonly inputs: Learned;
  private readonly outputs: Learned;
  private readonly offsets: Learned;
  /** The mover's units and then the other side's: their last sums, held between 0 and 1, and the loss's slope at each. */
  private readonly sums = new Float32Array(2 * UNITS);
  private readonly blames = new Float32Array(2 * UNITS);

  constructor(
    origin: Weights,
    private readonly lessons: Lessons,
  ) {
    this.inputs = learnedFrom(origin.inputs, UNIT_ONE);
    this.outputs = learnedFrom(origin.outputs, OUTPUT_ONE);
    this.offsets = learnedFrom(origin.offsets, OUTPUT_ONE);
  }

  /** For the mover, in hundredths of a pawn. */
  leadOf({ inputs, stage, material, promise }: Lesson): number {
    const { sums } = this;
    const weights = this.inputs.values;
    sums.fill(0);
    inputs.forEach((seen, view) => {
      for (const input of seen)
        for (let unit = view * UNITS, index = input * UNITS, end = unit + UNITS; unit < end; unit++, index++)
          sums[unit] = (sums[unit] ?? 0) + (weights[index] ?? 0);
    });
    let lead = this.offsets.values[stage] ?? 0;
    for (let unit = 0; unit < 2 * UNITS; unit++) {
      const sum = (sums[unit] = Math.max(0, Math.min(1, sums[unit] ?? 0)));
      lead += sum * sum * (this.outputs.values[2 * UNITS * stage + unit] ?? 0);
    }
    return promise * (material + OUTPUT_ONE * lead);
  }

  /** Adds one position's slopes of the squared error. */
  study(place: number): void {
    const lesson = this.lessons.at(place);
    const { inputs, stage, promise, target } = lesson;
    const { sums, blames, outputs, offsets } = this;
    const expected = expectedScore(this.leadOf(lesson), SCALE);
    const blame = 8 * (expected - target) * (LEAST_SLOPE + expected * (1 - expected)) * promise;
    offsets.slopes[stage] = (offsets.slopes[stage] ?? 0) + blame;
    for (let unit = 0, index = 2 * UNITS * stage; unit < 2 * UNITS; unit++, index++) {
      const sum = sums[unit] ?? 0;
      outputs.slopes[index] = (outputs.slopes[index] ?? 0) + blame * sum * sum;
      blames[unit] = sum < 1 ? 2 * blame * sum * (outputs.values[index] ?? 0) : 0;
    }
    const { slopes } = this.inputs;
    inputs.forEach((seen, view) => {
      for (const input of seen)
        for (let unit = view * UNITS, index = input * UNITS, end = unit + UNITS; unit < end; unit++, index++)
          slopes[index] = (slopes[index] ?? 0) + (blames[unit] ?? 0);
    });
  }

  step(eagerness: number): void {
    for (const learned of [this.inputs, this.outputs, this.offsets]) learned.step(eagerness);
  }

  /** Rounded for the engine. */
  weights(): Weights {
    return {
      inputs: rounded(this.inputs, UNIT_ONE),
      outputs: rounded(this.outputs, OUTPUT_ONE),
      offsets: rounded(this.offsets, OUTPUT_ONE),
    };
  }
}
