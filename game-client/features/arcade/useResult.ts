import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RunState } from '../../../engine/arcade/contract.js';
import type { ArcadeReceipt, ArcadeReport } from '../../../host/wire/index.js';
import type { Cabinet } from '../../../scenes/arcade/cabinet.js';
import { sendResult, type Progress } from '../../platform/sync/outbox.js';
import type { Bests } from './bests.js';

export interface Result {
  readonly key: string;
  readonly state: RunState;
  readonly score: number;
  /** The best before this run. */
  readonly formerBest: number;
  readonly sent: ReadonlySignal<Progress<ArcadeReceipt>>;
}

function report({ game, state, score, loop }: Cabinet, bests: Bests): Result {
  // Named by its seed, so that a paused run is one run however many tabs finish it.
  const key = `${game.id}-${state.variant}-${loop.recording.seed}`;
  const before = bests.stored();
  const formerBest = before[state.variant] ?? 0;
  bests.keep({ ...before, [state.variant]: Math.max(score, formerBest) });
  const body: ArcadeReport = { game: game.id, key, ...loop.recording, finishedAt: new Date().toISOString() };
  return {
    key,
    state,
    score,
    formerBest,
    sent: sendResult(key, 'POST /arcade/scores', { game: game.id, body }),
  };
}

/** Hands each finished run to the outbox at once, and tells how the last one has fared. */
export function useResult(cabinet: Cabinet, bests: Bests, isRace: boolean): Result | null {
  const [result, setResult] = useState<Result | null>(null);
  useLayoutEffect(() => {
    // A race hands in its own run.
    if (isRace) return undefined;
    let wasOver = false;
    return cabinet.listen(() => {
      if (wasOver === (cabinet.mode === 'over')) return;
      wasOver = !wasOver;
      setResult(wasOver ? report(cabinet, bests) : null);
    });
  }, [cabinet]);
  return result;
}
