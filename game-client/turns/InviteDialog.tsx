import { useEffect } from 'preact/hooks';
import type { TurnsEntry } from '../../scenes/registry.js';
import { reloadIfStale } from '../app/upgrade.js';
import { useLoaded } from '../app/useLoaded.js';
import { notifyError } from '../ui/notify.js';
import { GameForm } from './GameForm.js';
import { loadKit } from './kit.js';

export function InviteDialog({ entry, onClose }: { entry: TurnsEntry; onClose: () => void }) {
  const kit = useLoaded(() => loadKit(entry).catch(reloadIfStale), [entry]);
  useEffect(() => {
    if (kit.status !== 'failed') return;
    notifyError(kit.error);
    onClose();
  }, [kit]);
  return kit.status === 'ready' ? <GameForm kit={kit.value} onClose={onClose} /> : null;
}
