import { startProgress, type Progress } from '../../setup/command/progress.js';
import { percentile } from '../../ai/arena/statistics.js';

/** What a measure is lent while it runs. */
export interface Bench {
  /** For its files. It lies on the project's disk, since a temporary folder may be held in memory. */
  readonly folder: string;
  /** Where our host leaves a CPU profile, if one is wanted. */
  readonly profileTo?: string;
  /** Run when the measure ends, however it ends, the latest first. */
  atEnd(close: () => unknown): void;
}

/** A line of the report. */
export interface Figure {
  readonly what: string;
  readonly found: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

export type Measure = (bench: Bench) => Promise<Figure[]>;

export function progressOf(bench: Bench, label: string, count: number): Progress {
  const progress = startProgress(label, count);
  bench.atEnd(() => progress.stop());
  return progress;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);
export const whole = (value: number): string => Math.round(value).toLocaleString('en');
export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;

export function latency(what: string, samples: readonly number[], limitMs: number): Figure {
  const p99 = percentile(samples, 0.99);
  const rest = `median ${ms(median(samples))}, slowest of ${whole(samples.length)} ${ms(percentile(samples, 1))}`;
  return {
    what,
    found: `99% within ${ms(p99)}; ${rest}`,
    target: { text: `${limitMs} ms`, met: p99 <= limitMs },
  };
}

export const MOST_GROWTH = 1.5;

/** How much longer the same thing takes once there is more behind it. */
export function growth(what: string, small: readonly number[], large: readonly number[]): Figure {
  const ratio = median(large) / median(small);
  return {
    what,
    found: `${times(ratio)}: ${ms(median(large))} against ${ms(median(small))}`,
    target: { text: `at most ${MOST_GROWTH}×`, met: ratio <= MOST_GROWTH },
  };
}

/** A Markdown table, as docs/developing/performance.md has it. */
export function report(figures: readonly Figure[]): string {
  const head = ['Measure', 'Figure', 'Target'];
  const body = figures.map(({ what, found, target }) => [
    what,
    found,
    target ? `${target.text}${target.met ? '' : ' (MISSED)'}` : '',
  ]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column]?.length ?? 0)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}
