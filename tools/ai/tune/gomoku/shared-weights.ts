import { Learned } from '../adam.js';

/** One of the parts that a term's weights are the sum of. Terms that name the same part share it. */
export interface Part {
  readonly name: string;
  /** How much of it counts. A part that a position has many of takes less, or it would learn too wildly. */
  readonly share: number;
}

/** A star's part for each two shapes that meet in it. Most stars are rare, and learn from their like through these. */
export const pairsIn = (table: number, shapes: readonly number[], share: number): Part[] =>
  shapes.flatMap((shape, line) =>
    shapes.slice(0, line).map((other) => ({ name: `${table} ${other} ${shape}`, share })),
  );

/** Weights, `lanes` for each term, that are learned as sums of parts. */
export class SharedWeights {
  readonly values: Float32Array;
  /** The loss's slopes, summed since the last step. */
  readonly slopes: Float32Array;
  private readonly parts: Learned;
  private readonly uses: { readonly term: number; readonly part: number; readonly share: number }[];

  constructor(
    partsByTerm: readonly (readonly Part[])[],
    private readonly lanes: number,
    start: () => number,
    pace: { readonly rate: number; readonly decay: number },
  ) {
    const numbers = new Map<string, number>();
    this.uses = partsByTerm.flatMap((parts, term) =>
      parts.map(({ name, share }) => {
        const part = numbers.get(name) ?? numbers.size;
        numbers.set(name, part);
        return { term, part, share };
      }),
    );
    this.parts = new Learned(numbers.size * lanes, start, pace);
    this.values = new Float32Array(partsByTerm.length * lanes);
    this.slopes = new Float32Array(this.values.length);
  }

  step(eagerness: number): void {
    const { values, slopes, parts, uses, lanes } = this;
    for (const { term, part, share } of uses)
      addScaled(parts.slopes, part * lanes, slopes, term * lanes, share, lanes);
    parts.step(eagerness);
    slopes.fill(0);
    values.fill(0);
    for (const { term, part, share } of uses)
      addScaled(values, term * lanes, parts.values, part * lanes, share, lanes);
  }
}

export function addScaled(
  to: Float32Array,
  toStart: number,
  from: Float32Array,
  fromStart: number,
  factor: number,
  length: number,
): void {
  for (let index = 0; index < length; index++)
    to[toStart + index] = (to[toStart + index] ?? 0) + factor * (from[fromStart + index] ?? 0);
}
