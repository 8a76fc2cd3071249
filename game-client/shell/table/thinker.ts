import { AskedWorker } from '../../platform/sync/worker.js';
import type { Question, Reply } from './computer.worker.js';

export type Thought = Exclude<Reply, { error: string }>;

/** The computer's worker. */
export class Thinker extends AskedWorker<Question, Thought> {
  constructor() {
    super(() => new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' }));
  }
}
