import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { ArcadeGame, Recording } from '../../../engine/arcade/contract.js';
import { at } from '../../../engine/core/lists.js';
import { Cabinet } from '../../../scenes/arcade/cabinet.js';
import { holdWakeLock } from '../../shell/play/wake-lock.js';
import { keepUnfinished } from './unfinished.js';

const newSeed = (): number => at(crypto.getRandomValues(new Uint32Array(1)), 0);

/** Runs the cabinet while the page is seen. The demo stands still for those who ask for less motion. */
function powerWhileSeen(cabinet: Cabinet, reducedMotion: () => boolean): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  const power = () => cabinet.setPower(!document.hidden && !(cabinet.mode === 'demo' && reducedMotion()));
  const stopListening = cabinet.listen(power);
  document.addEventListener('visibilitychange', power, { signal });
  window.addEventListener('pagehide', () => cabinet.pause(), { signal });
  window.addEventListener('blur', () => cabinet.isLive && cabinet.pause(), { signal });
  power();
  return () => {
    watching.abort();
    stopListening();
    cabinet.setPower(false);
  };
}

/** A cabinet that lives as long as the page. The page is drawn again when its mode changes, not on every tick. */
export function useCabinet(
  game: ArcadeGame,
  watched: Recording | undefined,
  reducedMotion: () => boolean,
  /** Puts a run in it as the page opens, and gives the way to let go of it. */
  prepare: (cabinet: Cabinet) => () => void = keepUnfinished,
): Cabinet {
  const cabinet = useMemo(() => new Cabinet(game, newSeed), [game]);
  const [, setSituation] = useState('');
  useLayoutEffect(() => {
    const stopFollowing = cabinet.listen(() =>
      setSituation(
        [cabinet.mode, cabinet.paused, cabinet.isRunning, cabinet.speed, cabinet.state.variant].join(),
      ),
    );
    if (watched) cabinet.watch(watched);
    const stopKeeping = watched ? undefined : prepare(cabinet);
    const switchOff = powerWhileSeen(cabinet, reducedMotion);
    return () => {
      stopFollowing();
      switchOff();
      stopKeeping?.();
    };
  }, [cabinet]);

  const needsLight = cabinet.isRunning && cabinet.mode !== 'demo';
  useEffect(() => (needsLight ? holdWakeLock() : undefined), [needsLight]);
  return cabinet;
}
