import type { KeptCopies } from '../../../host/wire/index.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { useLoaded } from '../../platform/net/useLoaded.js';
import { api } from '../../platform/net/api.js';

const Notice = lazyPart(async () => (await import('./TroubleNotice.js')).LobbyNotice, 'upkeep');

/** In an admin's lobby. It shows and loads nothing more while the backups are in order. */
export function BackupWatch() {
  const kept = useLoaded(() => api.get<KeptCopies>('/admin/copies'), []);
  return kept.status === 'ready' && kept.value.trouble ? <Notice trouble={kept.value.trouble} /> : null;
}
