import { cut } from '../../../host/support/text.js';

export type Verdict = 'taken' | 'refused';

export interface Fault {
  target: string;
  problem: string;
  input: string;
}

/** What came of the cases so far. */
export class Tally {
  readonly targets = new Map<string, Record<Verdict, number>>();
  readonly faults: Fault[] = [];

  constructor(private readonly watcher?: { onCase(): void; onFault(fault: Fault): void }) {}

  count(target: string, verdict: Verdict): void {
    const counts = this.targets.get(target) ?? { taken: 0, refused: 0 };
    counts[verdict]++;
    this.targets.set(target, counts);
    this.watcher?.onCase();
  }

  fault(target: string, problem: string, input: string): void {
    const fault = { target, problem: cut(problem, 700), input: cut(input, 1500) };
    this.faults.push(fault);
    this.watcher?.onFault(fault);
  }
}

export const stackOf = (error: unknown): string =>
  (error instanceof Error ? error.stack : undefined) ?? String(error);
