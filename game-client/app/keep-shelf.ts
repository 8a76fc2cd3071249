import type { SaveEvent } from '../../host/wire/index.js';
import { ignoreFailure } from '../platform/net/coalesce.js';
import { follow } from '../platform/net/live.js';
import { memberKey } from '../platform/session/session.js';
import { keysUnder, readText } from '../platform/storage/storage.js';
import { deviceSaves, isUnfinished, readDeviceSave } from '../platform/sync/device-saves.js';
import { hostRevision, hostSaves, hostShelf, isShelfRefused } from '../platform/sync/shelf.js';

/** The host tells of a page's own save too, and the page has had its answer by then. */
const ECHO_MS = 500;

async function refresh(): Promise<void> {
  await hostShelf.refresh();
  const differs =
    hostSaves()?.some(({ id, revision }) => readDeviceSave(id)?.revision !== revision) ||
    deviceSaves().some((save) => save.unsent ?? (isUnfinished(save) && !hostRevision(save.id)));
  // The code is fetched only when there is work for it, and the host is there to serve it.
  if ((hostSaves() || isShelfRefused()) && differs)
    await (await import('../platform/sync/shelf-sync.js')).syncShelf();
}

const refreshQuietly = (): void => void refresh().catch(ignoreFailure);

function onSave({ id, revision }: SaveEvent): void {
  setTimeout(() => (hostRevision(id) ?? null) !== revision && refreshQuietly(), ECHO_MS);
}

const hasReleasedSaves = (): boolean =>
  keysUnder(memberKey('')).some(
    (key) =>
      /:(save|challenge):/.test(key) || (/:work:/.test(key) && /"history":\[[^\]]/.test(readText(key) ?? '')),
  );

/** Keeps a member's saves the same on this device and on the host, until the returned function is called. */
export function keepShelf(): () => void {
  if (hasReleasedSaves()) import('./move-in.js').then(({ moveIn }) => moveIn()).catch(ignoreFailure);
  return follow({ pollMs: 30_000, refresh: refreshQuietly, onSave });
}
