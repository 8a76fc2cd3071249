import { useEffect, useRef, useState } from 'preact/hooks';
import { watchSaves } from '../../platform/sync/device-saves.js';
import { notify, notifyError } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';
import { useSaveNews } from '../../shell/shelf/useSaveNews.js';
import { ActivePuzzle } from './active-puzzle.js';
import { nameOf, openingAddress, rememberAddress, type PuzzleAddress } from './addresses.js';
import { daily } from './daily.js';
import { loadPuzzle, type Kit } from './kit.js';
import { workKey } from './work-store.js';

const openPuzzle = async (kit: Kit, address: PuzzleAddress) =>
  new ActivePuzzle(kit, address, await loadPuzzle(kit.game, address.place));

export const openFirst = (kit: Kit): Promise<ActivePuzzle> =>
  openPuzzle(kit, openingAddress(kit.game) ?? kit.resume());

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

/** The puzzle on the page, and the way to another. */
export function useActivePuzzle(kit: Kit, first: ActivePuzzle) {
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
  return { activePuzzle, go };
}
