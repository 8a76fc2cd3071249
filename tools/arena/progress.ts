import { SingleBar } from 'cli-progress';
import { range } from '../../engine/core/lists.js';

/** Runs `job` for 0 … count − 1 under a bar on standard error. In a log it is a line every ten seconds. */
export function withProgress<T>(label: string, count: number, job: (index: number) => T): T[] {
  const bar = new SingleBar({
    format: `  ${label} {bar} {value}/{total}, {eta_formatted} left`,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    clearOnComplete: true,
  });
  const interactive = process.stderr.isTTY;
  let loggedAt = Date.now();
  bar.start(count, 0);
  try {
    return range(count).map((index) => {
      const result = job(index);
      bar.increment();
      // The bar's own timer for logs never fires, since the jobs do not yield.
      if (!interactive && Date.now() - loggedAt > 10_000) {
        console.error(`  ${label} ${index + 1}/${count}`);
        loggedAt = Date.now();
      }
      return result;
    });
  } finally {
    bar.stop();
  }
}
