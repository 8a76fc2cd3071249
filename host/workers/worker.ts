import { getPriority, setPriority } from 'node:os';
import { RuleError } from '../../engine/core/rule-error.js';
import { tasks, type Job, type JobResult } from './tasks.js';

// Moves come first when the cores are short. Only on Linux is a priority a thread's own, and not the host's.
if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 10));

export default async function work({ name, input }: Job): Promise<JobResult> {
  const task: (input: never) => unknown = await tasks[name]();
  try {
    return { output: await task(JSON.parse(input) as never) };
  } catch (error) {
    if (error instanceof RuleError) return { reason: error.reason, message: error.message };
    throw error;
  }
}
