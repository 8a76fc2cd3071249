import { SingleBar } from 'cli-progress';
import { range } from '../../../engine/core/lists.js';

export interface Progress {
  /** Counts one more done. `soFar` says how it is going. */
  step(soFar?: () => string): void;
  stop(): void;
}

/** A bar on standard error. In a log it is a line every ten seconds. */
export function startProgress(label: string, count: number): Progress {
  const bar = new SingleBar({
    format: `  ${label} {bar} {value}/{total}, {eta_formatted} left {note}`,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    clearOnComplete: true,
  });
  let done = 0;
  let loggedAt = Date.now();
  bar.start(count, 0, { note: '' });
  return {
    step(soFar) {
      const note = soFar?.() ?? '';
      bar.update(++done, { note });
      // The bar's own timer for logs never fires, since the jobs do not yield.
      if (process.stderr.isTTY || Date.now() - loggedAt < 10_000) return;
      console.error(`  ${label} ${done}/${count} ${note}`.trimEnd());
      loggedAt = Date.now();
    },
    stop: () => bar.stop(),
  };
}

/** Runs `job` for 0 … count − 1 under a bar. */
export function withProgress<T>(label: string, count: number, job: (index: number) => T): T[] {
  const progress = startProgress(label, count);
  try {
    return range(count).map((index) => {
      const result = job(index);
      progress.step();
      return result;
    });
  } finally {
    progress.stop();
  }
}
