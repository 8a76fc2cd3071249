import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';

/** Work that the host does by itself, on a timer. A run that fails is logged, and the next one tries again. */
export class Chores {
  private readonly timers: NodeJS.Timeout[] = [];
  private readonly running = new Map<string, Promise<unknown>>();
  private readonly stopper = new AbortController();

  constructor(private readonly log: Logger) {
    // Any number of chores may wait on it.
    setMaxListeners(0, this.stopper.signal);
  }

  /** Starts `chore`, unless one of that name is still going. Its signal aborts when the host stops. */
  start(name: string, chore: (stopped: AbortSignal) => Promise<unknown>): void {
    const { signal } = this.stopper;
    if (this.running.has(name) || signal.aborted) return;
    const done = chore(signal)
      .catch((err: unknown) => signal.aborted || this.log.error({ err }, `Could not ${name}`))
      .finally(() => this.running.delete(name));
    this.running.set(name, done);
  }

  /** Runs `chore` now, and then at each interval unless its last run is still going. */
  async every(
    intervalMs: number,
    name: string,
    chore: (stopped: AbortSignal) => Promise<unknown>,
  ): Promise<void> {
    const run = () => this.start(name, chore);
    run();
    this.timers.push(setInterval(run, intervalMs));
    await this.running.get(name);
  }

  async stop(): Promise<void> {
    this.stopper.abort();
    this.timers.forEach(clearInterval);
    await Promise.all(this.running.values());
  }
}
