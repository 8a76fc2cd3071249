/** How often a stopwatch's owner reads it. */
export const READ_EVERY = 200;
const LONGEST_GAP = 1500;

/**
 * Counts the whole milliseconds in which the program was really running. A `monotonic` clock ignores the date,
 * but counts a stopped process and, on some systems, sleep. So a long gap between two readings is left out.
 */
export function stopwatch(monotonic: () => number): () => number {
  let last = monotonic();
  let total = 0;
  return () => {
    const now = monotonic();
    if (now - last <= LONGEST_GAP) total += now - last;
    last = now;
    return Math.floor(total);
  };
}
