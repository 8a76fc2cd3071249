import type { KeptCopies } from '../../../host/wire/index.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { useAnswer } from '../../platform/sync/query.js';

const Notice = lazyPart(async () => (await import('./TroubleNotice.js')).LobbyNotice, 'upkeep');

/** In an admin's lobby. It shows and loads nothing more while the backups are in order. */
export function BackupWatch() {
  const trouble = useAnswer<KeptCopies>('/admin/copies', { isDue: () => false }).value?.trouble;
  return trouble ? <Notice trouble={trouble} /> : null;
}
