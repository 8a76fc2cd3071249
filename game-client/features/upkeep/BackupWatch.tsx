import { useAnswer } from '../../platform/sync/query.js';
import { lazyPart } from '../../platform/ui/lazy.js';

const Notice = lazyPart(async () => (await import('./TroubleNotice.js')).LobbyNotice, 'upkeep');

/** In an admin's lobby. It shows and loads nothing more while the backups are in order. */
export function BackupWatch() {
  const trouble = useAnswer('GET /admin/copies', { live: { isDue: () => false } }).value?.trouble;
  return trouble ? <Notice trouble={trouble} /> : null;
}
