import { RuleError } from '../../engine/core/rule-error.js';
import { tasks, type Job, type JobResult } from './tasks.js';

export default async function work({ name, input }: Job): Promise<JobResult> {
  const task: (input: never) => unknown = await tasks[name]();
  try {
    return { output: await task(JSON.parse(input) as never) };
  } catch (error) {
    if (error instanceof RuleError) return { reason: error.reason, message: error.message };
    throw error;
  }
}
