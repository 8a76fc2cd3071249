import { useEffect, useRef, useState } from 'preact/hooks';
import type { PuzzleManifest } from '../../../scenes/manifest.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { useLoaded } from '../../platform/sync/query.js';
import { loadSounds } from '../../platform/sound/sound.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { notifyError } from '../../platform/ui/notify.js';
import { daily } from './daily.js';
import { loadKit, loadPuzzle, type Kit } from './kit.js';
import { PuzzleScreen } from './PuzzleScreen.js';
import { ActivePuzzle } from './active-puzzle.js';
import { openingAddress, rememberAddress, type PuzzleAddress } from './addresses.js';

const openPuzzle = async (kit: Kit, address: PuzzleAddress) =>
  new ActivePuzzle(kit, address, await loadPuzzle(kit.game, address.place));

function Desk({ kit, first }: { kit: Kit; first: ActivePuzzle }) {
  const [activePuzzle, setActivePuzzle] = useState(first);
  const wanted = useRef(first.address);
  useEffect(() => daily.watch(), []);
  useEffect(() => kit.store.host.watch(), [kit]);
  useEffect(() => {
    rememberAddress(kit.game, activePuzzle.address);
    const follow = ({ key }: StorageEvent) => activePuzzle.follow(key);
    window.addEventListener('storage', follow);
    return () => window.removeEventListener('storage', follow);
  }, [activePuzzle]);
  // The old puzzle stays until the new one has come, and for good if it cannot.
  const go = (address: PuzzleAddress) => {
    wanted.current = address;
    openPuzzle(kit, address).then((next) => wanted.current === address && setActivePuzzle(next), notifyError);
  };
  return <PuzzleScreen kit={kit} activePuzzle={activePuzzle} go={go} />;
}

export function PuzzlePage({ entry }: { entry: PuzzleManifest }) {
  const opened = useLoaded(async () => {
    const kit = await loadKit(entry).catch(reloadIfStale);
    return { kit, first: await openPuzzle(kit, openingAddress(kit.game, kit.store.progress.peek())) };
  }, [entry]);
  useEffect(() => loadSounds('puzzles', entry.id), [entry]);
  if (opened.status === 'loading') return <Spinner />;
  if (opened.status === 'failed') return <Failure error={opened.error} retry={() => location.reload()} />;
  return <Desk {...opened.value} />;
}
