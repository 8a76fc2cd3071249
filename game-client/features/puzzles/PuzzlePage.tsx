import { useEffect } from 'preact/hooks';
import type { PuzzleManifest } from '../../../scenes/manifest.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { loadSounds } from '../../platform/sound/sound.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { loadKit } from './kit.js';
import { PuzzleScreen } from './PuzzleScreen.js';
import { openFirst } from './useActivePuzzle.js';
import { moveWorkIn } from './work-store.js';

export function PuzzlePage({ entry }: { entry: PuzzleManifest }) {
  const opened = useLoaded(async () => {
    moveWorkIn(entry.id);
    const kit = await loadKit(entry).catch(reloadIfStale);
    return { kit, first: await openFirst(kit) };
  }, [entry]);
  useEffect(() => loadSounds('puzzles', entry.id), [entry]);
  if (opened.status === 'loading') return <Spinner />;
  if (opened.status === 'failed') return <Failure error={opened.error} retry={() => location.reload()} />;
  return <PuzzleScreen {...opened.value} />;
}
