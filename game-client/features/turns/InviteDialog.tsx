import { useEffect } from 'preact/hooks';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { useLoaded } from '../../platform/sync/query.js';
import { notifyError } from '../../platform/ui/notify.js';
import { GameForm } from './GameForm.js';
import { loadKit } from '../../shell/table-screen/kit.js';

export function InviteDialog({ entry, onClose }: { entry: TurnsManifest; onClose: () => void }) {
  const kit = useLoaded(() => loadKit(entry).catch(reloadIfStale), [entry]);
  useEffect(() => {
    if (kit.status !== 'failed') return;
    notifyError(kit.error);
    onClose();
  }, [kit]);
  return kit.status === 'ready' ? <GameForm kit={kit.value} onClose={onClose} /> : null;
}
