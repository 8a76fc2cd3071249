import type { Logger } from 'pino';

/** Work that the host does by itself, on a timer. A run that fails is logged, and the next one tries again. */
export class Chores {
  private readonly timers: NodeJS.Timeout[] = [];
  private readonly running = new Map<string, Promise<unknown>>();

  constructor(private readonly log: Logger) {}

  /** Runs `chore` now, and then at each interval unless its last run is still going. */
  async every(intervalMs: number, name: string, chore: () => Promise<unknown>): Promise<void> {
    const run = () => {
      if (this.running.has(name)) return;
      const done = chore()
        .catch((err: unknown) => this.log.error({ err }, `Could not ${name}`))
        .finally(() => this.running.delete(name));
      this.running.set(name, done);
    };
    run();
    this.timers.push(setInterval(run, intervalMs));
    await this.running.get(name);
  }

  async stop(): Promise<void> {
    this.timers.forEach(clearInterval);
    await Promise.all(this.running.values());
  }
}
