import { at } from '../../../../engine/core/lists.js';
import { UNIT_ONE, type LayerWeights } from '../../../../engine/turns/chess/master/layer.js';
import { Learned } from '../adam.js';
import type { Views } from './lessons.js';

/** The hundredths of a pawn that an output of 1 is worth, which makes outputs about as large as inputs. */
export const OUTPUT_ONE = 400;
const DECAY = 0.03;

export const learnedFrom = (weights: readonly number[], one: number, rate: number): Learned =>
  new Learned(weights.length, (index) => at(weights, index) / one, { rate, decay: DECAY });
export const rounded = ({ values }: Learned, one: number): number[] =>
  Array.from(values, (value) => Math.round(one * value));

/** One of the engine's layers in floating point, with its slopes. */
export class Layer {
  private readonly inputs: Learned;
  private readonly outputs: Learned;
  /** By view and unit: the last sums, held between 0 and 1, and the loss's slope at each. */
  private readonly sums: Float32Array;
  private readonly blames: Float32Array;

  constructor(
    origin: LayerWeights,
    private readonly units: number,
    views: number,
    rate: number,
  ) {
    this.inputs = learnedFrom(origin.inputs, UNIT_ONE, rate);
    this.outputs = learnedFrom(origin.outputs, OUTPUT_ONE, rate);
    this.sums = new Float32Array(views * units);
    this.blames = new Float32Array(views * units);
  }

  /** For the mover, out of `OUTPUT_ONE`. */
  leadOf(views: Views, stage: number): number {
    const { sums, units } = this;
    const weights = this.inputs.values;
    sums.fill(0);
    views.forEach((seen, view) => {
      for (const input of seen)
        for (let unit = view * units, index = input * units, end = unit + units; unit < end; unit++, index++)
          sums[unit] = (sums[unit] ?? 0) + (weights[index] ?? 0);
    });
    let lead = 0;
    for (let unit = 0; unit < sums.length; unit++) {
      const sum = (sums[unit] = Math.max(0, Math.min(1, sums[unit] ?? 0)));
      lead += sum * sum * (this.outputs.values[sums.length * stage + unit] ?? 0);
    }
    return lead;
  }

  /** Adds the slopes of the position that `leadOf` last saw. `blame` is the loss's slope at that lead. */
  study(views: Views, stage: number, blame: number): void {
    const { sums, blames, outputs, units } = this;
    for (let unit = 0, index = sums.length * stage; unit < sums.length; unit++, index++) {
      const sum = sums[unit] ?? 0;
      outputs.slopes[index] = (outputs.slopes[index] ?? 0) + blame * sum * sum;
      blames[unit] = sum < 1 ? 2 * blame * sum * (outputs.values[index] ?? 0) : 0;
    }
    const { slopes } = this.inputs;
    views.forEach((seen, view) => {
      for (const input of seen)
        for (let unit = view * units, index = input * units, end = unit + units; unit < end; unit++, index++)
          slopes[index] = (slopes[index] ?? 0) + (blames[unit] ?? 0);
    });
  }

  step(eagerness: number): void {
    this.inputs.step(eagerness);
    this.outputs.step(eagerness);
  }

  /** Rounded for the engine. */
  weights(): LayerWeights {
    return { inputs: rounded(this.inputs, UNIT_ONE), outputs: rounded(this.outputs, OUTPUT_ONE) };
  }
}
