import { useEffect } from 'preact/hooks';
import { MOST_SAVES } from '../../../engine/shelf/limits.js';
import { watchSaves, type DeviceSave } from '../../platform/sync/device-saves.js';
import { sendSoon, whyOnlyHere } from '../../platform/sync/shelf-sync.js';
import { notify } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';

/** What has been said of which save, so that it is said once. */
const told = new Set<string>();

function tellOf(save: DeviceSave | undefined): void {
  if (!save || save.closed || save.untouched) return;
  const news = whyOnlyHere(save) ?? (save.forked && (save.facts.puzzle ? 'forkedPuzzle' : 'forkedGame'));
  if (!news || told.has(`${news} ${save.id}`)) return;
  told.add(`${news} ${save.id}`);
  notify(t(`shelf:news.${news}`, { most: MOST_SAVES }));
}

/** Tells the player if the save on screen stays on this device or has a second copy, and sends its clock on leaving. */
export function useSaveNews(holder: { readonly stored: DeviceSave | undefined } | undefined): void {
  useEffect(() => {
    const tell = () => tellOf(holder?.stored);
    tell();
    return watchSaves(tell);
  }, [holder]);
  useEffect(() => sendSoon, []);
}
