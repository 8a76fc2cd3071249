import { offline } from '../../platform/net/api.js';
import type { DeviceSave } from '../../platform/sync/device-saves.js';
import { readDeviceSave } from '../../platform/sync/device-saves.js';
import { catchUp, syncShelf } from '../../platform/sync/shelf-sync.js';
import { hostRevision, hostSaves } from '../../platform/sync/shelf.js';
import { notify } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';

export const namedSaveId = (): string | null => new URLSearchParams(location.search).get('save');

/** The device's own saves will do if the host is slow, but not in place of the very one that was asked for. */
export async function fetchSaves(): Promise<void> {
  await catchUp();
  const id = namedSaveId();
  if (id && !readDeviceSave(id) && !offline.peek()) await syncShelf();
}

/** The save that the page's address names. If it is not among them, the player is told. */
export function namedAmong(saves: readonly DeviceSave[]): DeviceSave | undefined {
  const id = namedSaveId();
  const named = saves.find((save) => save.id === id) ?? saves.find((save) => save.formerId === id);
  if (id && !named) notify(t(hostSaves() && !hostRevision(id) ? 'shelf:news.closed' : 'shelf:news.notHere'));
  return named;
}
