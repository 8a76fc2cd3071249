import { useEffect, useRef, useState } from 'preact/hooks';
import type { PuzzleManifest } from '../../../scenes/manifest.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { loadSounds } from '../../platform/sound/sound.js';
import { watchSaves } from '../../platform/sync/device-saves.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { notify, notifyError } from '../../platform/ui/notify.js';
import { loadWords, t } from '../../platform/words/words.js';
import { fetchSaves } from '../../shell/shelf/save-address.js';
import { useSaveNews } from '../../shell/shelf/useSaveNews.js';
import { ActivePuzzle } from './active-puzzle.js';
import { nameOf, openingAddress, rememberAddress, type PuzzleAddress } from './addresses.js';
import { daily } from './daily.js';
import { loadKit, loadPuzzle, type Kit } from './kit.js';
import { PuzzleScreen } from './PuzzleScreen.js';
import { moveWorkIn, workKey } from './work-store.js';

const openPuzzle = async (kit: Kit, address: PuzzleAddress) =>
  new ActivePuzzle(kit, address, await loadPuzzle(kit.game, address.place));

/** Shows what other tabs and devices do to the puzzle, until the returned function is called. */
function followOthers({ game }: Kit, activePuzzle: ActivePuzzle): () => void {
  const { workStore, address } = activePuzzle;
  const followTab = ({ key }: StorageEvent) =>
    key === workKey(game.id, nameOf(address)) && activePuzzle.follow();
  window.addEventListener('storage', followTab);
  const stop = watchSaves((writer) => {
    if (workStore.isCurrent) return;
    const wasShelved = workStore.isShelved;
    activePuzzle.follow();
    if (writer === 'host' && wasShelved && !workStore.isShelved) notify(t('shelf:news.closed'));
  });
  return () => {
    window.removeEventListener('storage', followTab);
    stop();
  };
}

function Desk({ kit, first }: { kit: Kit; first: ActivePuzzle }) {
  const [activePuzzle, setActivePuzzle] = useState(first);
  const wanted = useRef(first.address);
  useEffect(() => daily.watch(), []);
  useEffect(() => kit.store.host.watch(), [kit]);
  useEffect(() => rememberAddress(kit.game, activePuzzle.address), [activePuzzle]);
  useEffect(() => followOthers(kit, activePuzzle), [activePuzzle]);
  useSaveNews(activePuzzle.workStore);
  // The old puzzle stays until the new one has come, and for good if it cannot.
  const go = (address: PuzzleAddress) => {
    wanted.current = address;
    openPuzzle(kit, address).then((next) => wanted.current === address && setActivePuzzle(next), notifyError);
  };
  return <PuzzleScreen kit={kit} activePuzzle={activePuzzle} go={go} />;
}

export function PuzzlePage({ entry }: { entry: PuzzleManifest }) {
  const opened = useLoaded(async () => {
    moveWorkIn(entry.id);
    const [kit] = await Promise.all([loadKit(entry), loadWords('shelf'), fetchSaves()]).catch(reloadIfStale);
    return { kit, first: await openPuzzle(kit, openingAddress(kit.game, kit.store.progress.peek())) };
  }, [entry]);
  useEffect(() => loadSounds('puzzles', entry.id), [entry]);
  if (opened.status === 'loading') return <Spinner />;
  if (opened.status === 'failed') return <Failure error={opened.error} retry={() => location.reload()} />;
  return <Desk {...opened.value} />;
}
