import { useEffect } from 'preact/hooks';
import { useSearch } from 'wouter-preact';
import { parseRecording } from '../../../engine/arcade/replay.js';
import type { ArcadeManifest } from '../../../scenes/manifest.js';
import { api, ApiError } from '../../platform/net/api.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { loadSounds } from '../../platform/sound/sound.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Failure, NotFound, Spinner } from '../../platform/ui/Notice.js';
import { loadWords } from '../../platform/words/words.js';
import { ArcadeScreen, type ArcadeScreenProps } from './ArcadeScreen.js';

async function open({ id, load }: ArcadeManifest, runId: string | null): Promise<ArcadeScreenProps> {
  const [{ look }, run] = await Promise.all([
    load(),
    runId === null ? null : api('GET /arcade/runs/:id', { id: runId }),
    loadWords(id),
  ]);
  if (run && run.game !== id) throw new ApiError(404);
  return { look, watched: run && { ...run, recording: parseRecording(look.game, run) } };
}

/** `/games/<game>` to play, and `/games/<game>?run=<id>` to watch a stored run. */
export function ArcadePage({ entry }: { entry: ArcadeManifest }) {
  const runId = new URLSearchParams(useSearch()).get('run');
  const page = useLoaded(() => open(entry, runId).catch(reloadIfStale), [entry, runId]);
  useEffect(() => loadSounds(entry.id), [entry]);
  if (page.status === 'loading') return <Spinner />;
  if (page.status === 'ready') return <ArcadeScreen {...page.value} />;
  if (page.error instanceof ApiError && page.error.status === 404) return <NotFound />;
  return <Failure error={page.error} retry={() => location.reload()} />;
}
