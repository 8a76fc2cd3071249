/** What a worker can do. Input and output cross threads, so both are plain data. */
export const tasks = {
  // Each is loaded when first used.
  checkRecord: async () => (await import('./check-record.js')).checkRecord,
  checkSentRun: async () => (await import('./check-run.js')).checkSentRun,
  judgeVictory: async () => (await import('./judge-victory.js')).judgeVictory,
  play: async () => (await import('./play-turn.js')).playTurn,
  think: async () => (await import('./think.js')).think,
  timeRun: async () => (await import('./time-run.js')).timeRun,
  warmUp: () => import('./check-run.js').then(() => (nothing: null) => nothing),
};

export type TaskName = keyof typeof tasks;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
export type TaskInput<Name extends TaskName> = Parameters<Task<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;

export interface Job {
  name: TaskName;
  /** JSON. */
  input: string;
}

/** An error loses its class between threads, so a `RuleError` travels as data. */
export type JobResult = { output: unknown } | { reason: string; message: string };
