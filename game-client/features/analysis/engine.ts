import { signal } from '@preact/signals';
import type { Position } from '../../../engine/turns/contract.js';
import type { Judgement } from '../../../engine/turns/judge.js';
import { AskedWorker } from '../../platform/sync/worker.js';
import type { Question } from './engine.worker.js';

/** A position that is only stepped through starts no search. */
const SETTLE_MS = 150;

export interface Finding {
  readonly judgement?: Judgement | undefined;
  readonly progress: 'searching' | 'rested' | 'failed';
}

/** The judge in a worker, on one position at a time. What it has found of each is remembered. */
export class Engine {
  private readonly findings = new WeakMap<Position, Finding>();
  private readonly news = signal({ findings: this.findings });
  private readonly worker = new AskedWorker<Question, Judgement, Judgement>(
    () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
  );

  constructor(private readonly game: string) {}

  findingOn(state: Position): Finding {
    return this.news.value.findings.get(state) ?? { progress: 'searching' };
  }

  /** Searches while the page is seen, until it comes to rest or the returned function is called. */
  study(state: Position): () => void {
    let stop: (() => void) | undefined;
    const followVisibility = () => {
      stop?.();
      stop =
        document.hidden || this.findings.get(state)?.progress === 'rested' ? undefined : this.search(state);
    };
    followVisibility();
    document.addEventListener('visibilitychange', followVisibility);
    return () => {
      document.removeEventListener('visibilitychange', followVisibility);
      stop?.();
    };
  }

  private search(state: Position): () => void {
    let isWanted = true;
    const note = (progress: Finding['progress'], found?: Judgement) => {
      if (!isWanted) return;
      // Each run begins again from the first depth. The last word stands, though its line may be shorter.
      const known = this.findings.get(state)?.judgement;
      const judgement =
        found && (progress === 'rested' || found.depth >= (known?.depth ?? 0)) ? found : known;
      this.findings.set(state, { judgement, progress });
      this.news.value = { findings: this.findings };
    };
    // A search hears no message, so ending its worker is the one way to stop it. That also frees its tables.
    const stop = () => {
      if (isWanted) this.worker.close();
      isWanted = false;
      clearTimeout(timer);
    };
    const timer = setTimeout(() => {
      void this.worker
        .ask({ game: this.game, state }, (judgement) => note('searching', judgement))
        .then(
          (judgement) => note('rested', judgement),
          () => note('failed'),
        )
        .then(stop);
    }, SETTLE_MS);
    note('searching');
    return stop;
  }
}
