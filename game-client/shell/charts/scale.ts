export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Range = readonly [low: number, high: number];

/** Where a value lies in a range, from 0 to 1. A range of one value holds it in the middle. */
export const shareOf = ([low, high]: Range, value: number): number =>
  high === low ? 0.5 : Math.min(1, Math.max(0, (value - low) / (high - low)));

export const rangeOf = (values: readonly number[]): Range =>
  values.length === 0 ? [0, 0] : [Math.min(...values), Math.max(...values)];

const STEPS = [1, 2, 5, 10];
const MOST_GAPS = 4;

/** A few round whole numbers, evenly spaced, of which the first and last enclose the range. */
export function roundTicks([low, high]: Range): number[] {
  const rough = Math.max(1, (high - low) / MOST_GAPS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (STEPS.find((each) => each * power >= rough) ?? 1);
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

export function nearest(values: readonly number[], to: number): number | undefined {
  const closer = (best: number, value: number) => (Math.abs(value - to) < Math.abs(best - to) ? value : best);
  return values.length > 0 ? values.reduce(closer) : undefined;
}

/** The line, with a point added wherever it crosses the height `level`. */
export function withCrossings(points: readonly Point[], level: number): Point[] {
  return points.flatMap((point, index) => {
    const before = points[index - 1];
    if (!before || (before.y - level) * (point.y - level) >= 0) return [point];
    const along = (level - before.y) / (point.y - before.y);
    return [{ x: before.x + along * (point.x - before.x), y: level }, point];
  });
}
