import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { RuleError } from '../../engine/core/rule-error.js';
import { Refusal } from '../http/refusal.js';
import { Locks } from '../support/locks.js';
import { MINUTE, SECOND } from '../support/time.js';
import type { Job, JobResult, TaskInput, TaskName, TaskOutput } from './tasks.js';

const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));
export const MAX_JOBS = 32;
const MAX_SLOW_JOBS = 8;
// The TV gives up after 30 s.
const TIME_LIMIT = 25 * SECOND;
export const SLOW_TIME_LIMIT = 2 * MINUTE;

const ENTRY = new URL(import.meta.url.endsWith('.ts') ? './from-source.js' : './worker.js', import.meta.url);

const busy = () =>
  new Refusal(429, 'busy', 'The host is busy thinking. Try again in a moment.', { retryAfter: 2 });

function asJson(input: unknown): string {
  try {
    return JSON.stringify(input);
  } catch {
    throw new RuleError('malformed', 'The request is nested too deeply.');
  }
}

/** Searches and replays run on these threads, so that no other request waits behind one. */
export class Workers {
  private pool: Piscina<Job, JobResult> | undefined;
  private jobs = 0;
  private slowJobs = 0;
  private stopped = false;
  private minThreads = 0;
  private readonly lane = new Locks();

  constructor(
    private readonly log: Logger,
    private readonly entry = ENTRY,
  ) {}

  /** Starts a thread and keeps it, so that the first score waits for none. It is for before any other job. */
  async keepReady(): Promise<void> {
    this.minThreads = 1;
    await this.run('warmUp', null);
  }

  /** Throws the task's own `RuleError`, or a 429 when too much is waiting or the task takes too long. */
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    return this.dispatch(name, input, TIME_LIMIT);
  }

  /** For work that may take many seconds. It runs one job at a time, which leaves threads for quick ones. */
  async runSlow<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    if (this.slowJobs >= MAX_SLOW_JOBS) throw busy();
    this.slowJobs++;
    try {
      return await this.lane.hold('slow', () => this.dispatch(name, input, SLOW_TIME_LIMIT));
    } finally {
      this.slowJobs--;
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.pool?.destroy();
  }

  private newPool(): Piscina<Job, JobResult> {
    const pool = new Piscina<Job, JobResult>({
      filename: this.entry.href,
      minThreads: this.minThreads,
      maxThreads: THREADS,
      idleTimeout: 5 * MINUTE,
      resourceLimits: { maxOldGenerationSizeMb: 512 },
      execArgv: [],
    });
    // A thread that fails while it has no job would otherwise end the host.
    pool.on('error', (err: unknown) => this.log.error({ err }, 'A worker thread failed'));
    return pool;
  }

  private async dispatch<Name extends TaskName>(name: Name, input: TaskInput<Name>, limitMs: number) {
    if (this.stopped || this.jobs >= MAX_JOBS) throw busy();
    const job = { name, input: asJson(input) };
    this.pool ??= this.newPool();
    const signal = AbortSignal.timeout(limitMs);
    this.jobs++;
    try {
      const result = await this.pool.run(job, { signal });
      if ('output' in result) return result.output as TaskOutput<Name>;
      throw new RuleError(result.reason, result.message);
    } catch (error) {
      throw signal.aborted || this.stopped ? busy() : error;
    } finally {
      this.jobs--;
    }
  }
}
