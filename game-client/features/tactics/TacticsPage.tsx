import type { TacticsManifest } from '../../../scenes/manifest.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { loadSounds } from '../../platform/sound/sound.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { rememberTactics } from '../puzzles/tactics-entries.js';
import { openFirst } from '../puzzles/useActivePuzzle.js';
import { loadTacticsKit } from './kit.js';
import { TacticsScreen } from './TacticsScreen.js';

export function TacticsPage({ entry }: { entry: TacticsManifest }) {
  const page = useLoaded(async () => {
    const kit = await loadTacticsKit(entry).catch(reloadIfStale);
    rememberTactics(entry);
    loadSounds('puzzles');
    return <TacticsScreen kit={kit} first={await openFirst(kit)} />;
  }, [entry]);
  if (page.status === 'failed') return <Failure error={page.error} retry={() => location.reload()} />;
  return page.value ?? <Spinner />;
}
