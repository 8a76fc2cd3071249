import { useEffect, useRef, useState } from 'preact/hooks';
import type { PuzzleEntry } from '../../scenes/registry.js';
import { reloadIfStale } from '../app/upgrade.js';
import { useLoaded } from '../app/useLoaded.js';
import { deliveries } from '../net/outbox.js';
import { loadSounds } from '../sound/sound.js';
import { Failure, Spinner } from '../ui/Notice.js';
import { notifyError } from '../ui/notify.js';
import { useDaily } from './daily.js';
import { loadKit, loadPuzzle, type Kit } from './kit.js';
import { PuzzleScreen } from './PuzzleScreen.js';
import { Sitting } from './sitting.js';
import { openingSpot, rememberSpot, type Spot } from './spots.js';

const sitAt = async (kit: Kit, spot: Spot) => new Sitting(kit, spot, await loadPuzzle(kit.game, spot.place));

/** Hears of solves made elsewhere, and of those that the outbox has delivered. */
function useProgress({ store }: Kit): void {
  useEffect(() => {
    const refresh = () => void (document.hidden || store.refresh());
    document.addEventListener('visibilitychange', refresh);
    const stopFollowing = deliveries.subscribe(refresh);
    return () => {
      document.removeEventListener('visibilitychange', refresh);
      stopFollowing();
    };
  }, [store]);
}

function Desk({ kit, first }: { kit: Kit; first: Sitting }) {
  const [sitting, setSitting] = useState(first);
  const wanted = useRef(first.spot);
  useDaily();
  useProgress(kit);
  useEffect(() => {
    rememberSpot(kit.game, sitting.spot);
    const follow = ({ key }: StorageEvent) => sitting.follow(key);
    window.addEventListener('storage', follow);
    return () => window.removeEventListener('storage', follow);
  }, [sitting]);
  // The old puzzle stays until the new one has come, and for good if it cannot.
  const go = (spot: Spot) => {
    wanted.current = spot;
    sitAt(kit, spot).then((next) => wanted.current === spot && setSitting(next), notifyError);
  };
  return <PuzzleScreen kit={kit} sitting={sitting} go={go} />;
}

export function PuzzlePage({ entry }: { entry: PuzzleEntry }) {
  const opened = useLoaded(async () => {
    const kit = await loadKit(entry).catch(reloadIfStale);
    return { kit, first: await sitAt(kit, openingSpot(kit.game, kit.store.progress.peek())) };
  }, [entry]);
  useEffect(() => loadSounds('puzzles', entry.id), [entry]);
  if (opened.status === 'loading') return <Spinner />;
  if (opened.status === 'failed') return <Failure error={opened.error} retry={() => location.reload()} />;
  return <Desk {...opened.value} />;
}
