/** Weights that are learned by Adam, with a decay towards 0. */
export class Learned {
  readonly values: Float32Array;
  /** The loss's slopes, summed since the last step. */
  readonly slopes: Float32Array;
  private readonly means: Float32Array;
  private readonly squares: Float32Array;

  constructor(
    length: number,
    start: (index: number) => number,
    private readonly pace: { readonly rate: number; readonly decay: number },
  ) {
    this.values = Float32Array.from({ length }, (_, index) => start(index));
    this.slopes = new Float32Array(length);
    this.means = new Float32Array(length);
    this.squares = new Float32Array(length);
  }

  /** `eagerness` is the share of the full rate. */
  step(eagerness: number): void {
    const { values, slopes, means, squares, pace } = this;
    for (let index = 0; index < values.length; index++) {
      const slope = slopes[index] ?? 0;
      const value = values[index] ?? 0;
      const mean = (means[index] = 0.9 * (means[index] ?? 0) + 0.1 * slope);
      const square = (squares[index] = 0.999 * (squares[index] ?? 0) + 0.001 * slope * slope);
      // The constant keeps a weight that is seldom used from leaping.
      values[index] = value - eagerness * pace.rate * (mean / (Math.sqrt(square) + 0.1) + pace.decay * value);
    }
    slopes.fill(0);
  }
}
