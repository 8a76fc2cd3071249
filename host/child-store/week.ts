import { at } from '../../engine/core/lists.js';
import { withSpan, type PlaySpan } from '../../engine/playtime/spans.js';

// A child's spans are held in the order of their ends, so that today's are found without a walk through the week's.

export const MAX_SPANS = 3000;

export interface WeekChange {
  /** The week as it now is. */
  readonly spans: readonly PlaySpan[];
  readonly gone: readonly PlaySpan[];
  readonly added: readonly PlaySpan[];
}

function countEndingBefore(spans: readonly PlaySpan[], time: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (at(spans, middle).to < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const endingBetween = (spans: readonly PlaySpan[], from: number, until: number): PlaySpan[] =>
  spans.slice(countEndingBefore(spans, from), countEndingBefore(spans, until));

function without(spans: readonly PlaySpan[], others: readonly PlaySpan[]): PlaySpan[] {
  const excluded = new Set(others);
  return spans.filter((span) => !excluded.has(span));
}

/** Takes reported play in, and lets the oldest go: what is no longer kept, and what leaves it no room. */
export function withReport(
  before: readonly PlaySpan[],
  reported: readonly PlaySpan[],
  isKept: (span: PlaySpan) => boolean,
): WeekChange {
  let oldest = Math.max(0, before.length + reported.length - MAX_SPANS);
  while (oldest < before.length && !isKept(at(before, oldest))) oldest++;
  // A span that ends before the report begins cannot touch it.
  const settled = Math.max(oldest, countEndingBefore(before, Math.min(...reported.map(({ from }) => from))));
  const recent = before.slice(settled);
  const joined = reported
    .reduce(withSpan, recent)
    .filter(isKept)
    .sort((a, b) => a.to - b.to);
  return {
    spans: before.slice(oldest, settled).concat(joined),
    gone: before.slice(0, oldest).concat(without(recent, joined)),
    added: without(joined, recent),
  };
}
