import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { RunState } from '../../../engine/arcade/contract.js';
import type { ArcadeReceipt, ArcadeReport } from '../../../host/wire/index.js';
import type { Cabinet } from '../../../scenes/arcade/cabinet.js';
import { isGuest } from '../../platform/session/session.js';
import { deliveries, hasUnsent, sendResult } from '../../platform/sync/outbox.js';
import type { Bests } from './bests.js';

export interface Result {
  readonly key: string;
  readonly state: RunState;
  readonly score: number;
  /** The best before this run. */
  readonly formerBest: number;
  readonly delivery: 'sending' | 'stored' | 'repeated' | 'waiting' | 'refused' | 'guest';
  /** The stored run, once the host has it. */
  readonly run?: number;
}

/** Hands each finished run to the outbox at once, and tells how the last one has fared. */
export function useResult(cabinet: Cabinet, bests: Bests): Result | null {
  const [result, setResult] = useState<Result | null>(null);

  async function report(): Promise<void> {
    const { game, state, score, loop } = cabinet;
    // Named by its seed, so that a paused run is one run however many tabs finish it.
    const key = `${game.id}-${state.variant}-${loop.recording.seed}`;
    setResult({
      key,
      state,
      score,
      formerBest: bests.of(state.variant),
      delivery: isGuest() ? 'guest' : 'sending',
    });
    bests.keep(state.variant, score);
    if (isGuest()) return;
    const body: ArcadeReport = {
      game: game.id,
      key,
      ...loop.recording,
      finishedAt: new Date().toISOString(),
    };
    const receipt = await sendResult<ArcadeReceipt>(key, '/arcade/scores', body);
    if (receipt) bests.raise(state.variant, receipt.best);
    const taken = receipt?.recorded ? 'stored' : 'repeated';
    const delivery = receipt ? taken : hasUnsent(key) ? 'waiting' : 'refused';
    setResult((shown) => (shown?.key === key ? { ...shown, delivery, run: receipt?.run } : shown));
  }

  useLayoutEffect(() => {
    let wasOver = false;
    return cabinet.listen(() => {
      if (wasOver === (cabinet.mode === 'over')) return;
      wasOver = !wasOver;
      if (wasOver) void report();
      else setResult(null);
    });
  }, [cabinet]);

  useEffect(() => {
    if (result?.delivery === 'waiting' && !hasUnsent(result.key))
      setResult({ ...result, delivery: 'stored' });
  }, [deliveries.value]);
  return result;
}
